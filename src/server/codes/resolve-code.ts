import { codeCandidates } from '@shared/codes/candidates'
import type { CodeOwner } from '@shared/stock/stock-view'
import type { Db } from '../db/driver'
import type { Row } from '../db/records'
import { prepareOne } from '../db/prepare'

export function ownerOf({ article_id, entity_id, place }: Omit<Row<'codes'>, 'key' | 'code'>): CodeOwner {
  if (place) return { place }
  return entity_id ? { entity_id } : { article_id: article_id ?? 0 }
}

const selectCode = prepareOne((db, { key }: { key: string }) =>
  db.selectFrom('codes').select(['article_id', 'entity_id', 'place']).where('key', '=', key),
)

/** What a scanned text stands for. */
export async function resolveCode(db: Db, scanned: string): Promise<CodeOwner | null> {
  for (const key of codeCandidates(scanned)) {
    const row = await selectCode(db, { key })
    if (row) return ownerOf(row)
  }
  return null
}
