import { distinct, indexBy, sum } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { flatten, type LineNode } from '@server/ledger/events/lines'

const CUBIC_CM_PER_CUBIC_M = 1_000_000

/** What the catalogue says about the things that some lines are for. */
export interface Subjects {
  nameOf(line: LineNode): string
  iconOf(line: LineNode): string | null
  /** Kilograms and cubic metres as packed for transport, children included. */
  weightOf(lines: LineNode[]): number
  volumeOf(lines: LineNode[]): number
}

function cubicMetresOf(article: Row<'articles'>): number {
  const boxed =
    (article.packaging_length ?? 0) * (article.packaging_width ?? 0) * (article.packaging_height ?? 0)
  return (
    (boxed || (article.length ?? 0) * (article.width ?? 0) * (article.height ?? 0)) / CUBIC_CM_PER_CUBIC_M
  )
}

export async function loadSubjects(db: Db, lines: LineNode[]): Promise<Subjects> {
  const articleRows = await inBatches(distinct(flatten(lines).map((line) => line.article_id)), (ids) =>
    db.selectFrom('articles').selectAll().where('id', 'in', ids).execute(),
  )
  const bundleRows = await inBatches(distinct(lines.map((line) => line.collection_id)), (ids) =>
    db.selectFrom('collections').select(['id', 'name', 'icon']).where('id', 'in', ids).execute(),
  )
  const [articles, bundles] = [indexBy(articleRows, (row) => row.id), indexBy(bundleRows, (row) => row.id)]
  const subjectOf = (line: LineNode): { name: string; icon?: string | null } =>
    articles.get(line.article_id ?? 0) ?? bundles.get(line.collection_id ?? 0) ?? line
  function total(some: LineNode[], ofOne: (article: Row<'articles'>) => number): number {
    const exact = sum(flatten(some), ({ article_id, amount }) => {
      const article = articles.get(article_id ?? 0)
      return article ? amount * ofOne(article) : 0
    })
    return Math.round(exact * 1000) / 1000
  }
  return {
    nameOf: (line) => subjectOf(line).name,
    iconOf: (line) => subjectOf(line).icon ?? null,
    weightOf: (some) => total(some, (article) => article.packaging_weight || (article.weight ?? 0)),
    volumeOf: (some) => total(some, cubicMetresOf),
  }
}
