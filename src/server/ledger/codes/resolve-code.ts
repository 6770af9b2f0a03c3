import { sql } from 'kysely'
import { codeCandidates } from '@shared/codes/candidates'
import type { CodeOwner } from '@shared/stock-view/stock-view'
import type { Db } from '@server/base/db/driver'
import { prepareOne } from '@server/base/db/prepare'
import type { Row } from '@server/base/db/records'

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

/** The piece with this serial number, if it is the only one. A code always comes first. */
export async function resolveSerial(db: Db, typed: string): Promise<CodeOwner | null> {
  const [piece, other] = await db
    .selectFrom('entities')
    .select('id')
    .where(
      sql<boolean>`serial_number is not null and upper(serial_number) = upper(${typed.trim().replaceAll('\0', '')})`,
    )
    .where('amount', '>', 0)
    .limit(2)
    .execute()
  return piece && !other ? { entity_id: piece.id } : null
}
