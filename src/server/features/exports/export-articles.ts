import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import type { ArticleQuery } from '@shared/api/catalog'
import type { ExportCell, ExportFormat } from '@shared/exports'
import type { Reader } from '@server/base/db/context'
import { openDriver, type DatabaseLocation } from '@server/base/db/database'
import { encodeTable } from '@server/base/spreadsheets/write-table'
import type { Language } from '@server/base/translate'
import { listArticleIds } from '@server/features/catalog/present-articles'
import { isBillingFor } from '@server/ledger/money/rules'
import { articleHeader, articleRows, loadPlaceNames } from './article-table'

const ARTICLES_PER_PAGE = 50

export interface ArticleExport extends DatabaseLocation, Omit<Reader, 'db'> {
  filters: Omit<ArticleQuery, 'page' | 'per_page'>
  language: Language
  format: ExportFormat
  file: string
}

async function* pagesOf(
  reader: Reader,
  { filters, language }: ArticleExport,
  hasPrices: boolean,
): AsyncGenerator<ExportCell[][]> {
  const [ids, placeNames] = [await listArticleIds(reader, filters), await loadPlaceNames(reader.db)]
  for (let start = 0; start < ids.length; start += ARTICLES_PER_PAGE)
    yield await articleRows(
      reader.db,
      ids.slice(start, start + ARTICLES_PER_PAGE),
      placeNames,
      language,
      hasPrices,
    )
}

/** Writes one moment's articles to the file, a page at a time. */
export async function exportArticles(order: ArticleExport): Promise<void> {
  const { actor, now, format, language, file } = order
  const driver = await openDriver(order)
  try {
    await driver.snapshot(async (db) => {
      const hasPrices = await isBillingFor({ db, actor })
      const pages = pagesOf({ db, actor, now }, order, hasPrices)
      await pipeline(encodeTable(format, articleHeader(language, hasPrices), pages), createWriteStream(file))
    })
  } finally {
    await driver.close()
  }
}
