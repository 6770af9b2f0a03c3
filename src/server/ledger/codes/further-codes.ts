import type { CodeOwner } from '@shared/stock-view/stock-view'
import { optionalPlaceKey, type PlaceType } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { notFound, refuse } from '@server/base/errors'
import { codeKey, registerCodes, releaseCode } from './register-codes'
import { ownerOf } from './resolve-code'

export interface OwnerFields {
  article_id?: number
  entity_id?: number
  packable_type?: PlaceType
  packable_id?: number
}

function namedOwner({ article_id, entity_id, packable_type, packable_id }: OwnerFields): CodeOwner {
  const place = optionalPlaceKey(packable_type, packable_id)
  if (entity_id) return { entity_id }
  if (place) return { place }
  if (article_id) return { article_id }
  throw refuse('fields:required', {}, 'article_id')
}

async function readOwner(
  db: Db,
  owner: CodeOwner,
): Promise<{ code: string | null; ean?: string | null } | undefined> {
  if ('place' in owner)
    return db.selectFrom('places').select('code').where('key', '=', owner.place).executeTakeFirst()
  if ('entity_id' in owner)
    return db.selectFrom('entities').select('code').where('id', '=', owner.entity_id).executeTakeFirst()
  return db
    .selectFrom('articles')
    .select(['code', 'ean'])
    .where('id', '=', owner.article_id)
    .executeTakeFirst()
}

/** The keys of the codes that stand in the owner's own record, and are changed there. */
async function primaryKeys(db: Db, owner: CodeOwner): Promise<string[]> {
  const { code, ean } = (await readOwner(db, owner)) ?? {}
  if (!code) throw notFound()
  return ean ? [codeKey(code), codeKey(ean, true)] : [codeKey(code)]
}

export async function listCodes(
  db: Db,
  fields: OwnerFields,
): Promise<{ code: string; is_primary: boolean }[]> {
  const owner = namedOwner(fields)
  const primary = await primaryKeys(db, owner)
  const rows = await db
    .selectFrom('codes')
    .select(['key', 'code'])
    .where((eb) => eb.and(owner))
    .orderBy('key')
    .execute()
  return rows.map(({ key, code }) => ({ code, is_primary: primary.includes(key) }))
}

export async function addCode(
  tx: Tx,
  { code, ...fields }: OwnerFields & { code: string },
): Promise<{ code: string }> {
  const owner = namedOwner(fields)
  await primaryKeys(tx.db, owner)
  await registerCodes(tx, [{ code, owner, isEan: 'article_id' in owner }], 'code')
  return { code }
}

export async function removeCode(tx: Tx, code: string): Promise<void> {
  const rows = await tx.db
    .selectFrom('codes')
    .selectAll()
    .where('key', 'in', [codeKey(code), codeKey(code, true)])
    .execute()
  const row = rows.find(({ key }) => key === codeKey(code)) ?? rows[0]
  if (!row) throw notFound()
  if ((await primaryKeys(tx.db, ownerOf(row))).includes(row.key))
    throw refuse('codes:primary_code', {}, 'code')
  await releaseCode(tx, ownerOf(row), row.key)
}
