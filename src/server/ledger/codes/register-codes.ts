import { foldCode } from '@shared/codes/code-text'
import { isFitCode } from '@shared/codes/fit-code'
import { gtinSpellings, toGtin } from '@shared/codes/gtin'
import { distinct, indexBy } from '@shared/iterables'
import type { CodeOwner } from '@shared/stock-view/stock-view'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { ownerOf } from './resolve-code'

export interface NewCode {
  code: string
  owner: CodeOwner
  /** An EAN is found in each of its spellings; any other code only as it is written. */
  isEan?: boolean
}

export function codeKey(code: string, isEan = false): string {
  return (isEan && toGtin(code.trim())) || foldCode(code)
}

export function findCodes(db: Db, keys: string[]): Promise<Row<'codes'>[]> {
  return inBatches(keys, (batch) => db.selectFrom('codes').selectAll().where('key', 'in', batch).execute())
}

/** The keys under which a scan of this code would find something else instead. */
function rivalKeys({ code, isEan }: NewCode): string[] {
  const gtin = toGtin(code.trim())
  if (!gtin) return [foldCode(code)]
  return isEan ? gtinSpellings(gtin) : [foldCode(code), gtin]
}

function touchOwner(tx: Tx, owner: CodeOwner): void {
  if ('place' in owner) tx.touch('places', owner.place)
  else if ('entity_id' in owner) tx.touch('pieces', owner.entity_id)
  else tx.touch('articles', owner.article_id)
}

const isSame = (one: CodeOwner, other: CodeOwner): boolean => JSON.stringify(one) === JSON.stringify(other)

/** Of these codes' pieces, those that were sold or written off. */
export async function findGonePieces(
  db: Db,
  codes: Row<'codes'>[],
): Promise<Map<number | null, Row<'entities'>>> {
  const pieces = await inBatches(distinct(codes.map((row) => row.entity_id)), (ids) =>
    db.selectFrom('entities').selectAll().where('id', 'in', ids).where('place', 'is', null).execute(),
  )
  return indexBy(pieces, (piece) => piece.id)
}

/** A piece that has left the firm keeps its code only until something else asks for it. Returns the rows that stay. */
async function freeGoneCodes(tx: Tx, rows: Row<'codes'>[], wanted: NewCode[]): Promise<Row<'codes'>[]> {
  const gone = await findGonePieces(tx.db, rows)
  if (gone.size === 0) return rows
  const askers = new Map(wanted.map(({ code, isEan, owner }) => [codeKey(code, isEan), owner]))
  const isFreed = (row: Row<'codes'>): boolean =>
    gone.has(row.entity_id) && !isSame(ownerOf(row), askers.get(row.key) ?? ownerOf(row))
  for (const row of rows.filter(isFreed)) await releaseCode(tx, ownerOf(row), row.key)
  return rows.filter((row) => !isFreed(row))
}

/** Refuses, at `field`, a code that is reserved or stands for something else. One that the owner has is left alone. */
export async function registerCodes(tx: Tx, codes: NewCode[], field: string): Promise<void> {
  const existing = await freeGoneCodes(tx, await findCodes(tx.db, distinct(codes.flatMap(rivalKeys))), codes)
  const owners = new Map(existing.map((row) => [row.key, ownerOf(row)]))
  const stored = indexBy(existing, (row) => row.key)
  const rows = codes.flatMap((entry) => {
    const { code, owner } = entry
    if (!isFitCode(code)) throw refuse('codes:unfit_code', { code }, field)
    const key = codeKey(code, entry.isEan)
    // A long number that merely looks like a GTIN is no rival of the same number with fewer zeros.
    const rivals = rivalKeys(entry).filter(
      (rival) => entry.isEan || rival === key || stored.get(rival)?.article_id,
    )
    if (rivals.some((rival) => !isSame(owners.get(rival) ?? owner, owner)))
      throw refuse('codes:code_taken', { code }, field)
    touchOwner(tx, owner)
    if (owners.has(key)) return []
    owners.set(key, owner)
    return [{ key, code, article_id: null, entity_id: null, place: null, ...owner }]
  })
  await inBatches(rows, async (batch) => void (await tx.db.insertInto('codes').values(batch).execute()))
}

/** A piece whose labelling was undone still names its code, which by now may be another's. */
export async function releaseCode(tx: Tx, owner: CodeOwner, code: string, isEan = false): Promise<void> {
  await tx.db
    .deleteFrom('codes')
    .where((eb) => eb.and({ ...owner, key: codeKey(code, isEan) }))
    .execute()
  touchOwner(tx, owner)
}

export async function replaceCode(
  tx: Tx,
  owner: CodeOwner,
  before: string,
  code: string,
  field: string,
): Promise<void> {
  await releaseCode(tx, owner, before)
  await registerCodes(tx, [{ code, owner }], field)
}
