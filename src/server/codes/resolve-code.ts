import { codeCandidates } from '@shared/codes/candidates'
import type { CodeOwner } from '@shared/stock/stock-view'
import type { Db } from '../db/driver'
import type { Row } from '../db/records'
import { prepare } from '../db/prepare'

export function ownerOf({ article_id, entity_id, place }: Row<'codes'>): CodeOwner {
  if (place) return { place }
  return entity_id ? { entity_id } : { article_id: article_id ?? 0 }
}

const selectCodes = prepare((db, { keys }: { keys: string[] }) =>
  db.selectFrom('codes').selectAll().where('key', 'in', keys),
)

/** What a scanned text stands for. */
export async function resolveCode(db: Db, scanned: string): Promise<CodeOwner | null> {
  const keys = codeCandidates(scanned)
  if (keys.length === 0) return null
  const { rows } = await selectCodes(db, { keys })
  const [best] = rows.sort((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key))
  return best ? ownerOf(best) : null
}
