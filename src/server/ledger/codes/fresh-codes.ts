import { generateCode, numberedCodes } from '@shared/codes/code-text'
import { LIMITS } from '@shared/limits'
import type { Db } from '@server/base/db/driver'
import { refuse } from '@server/base/errors'
import { findCodes } from './register-codes'

/** A generated code's first letter says what it is for. */
const PREFIXES = { Article: 'A', Piece: 'P', Warehouse: 'W', Container: 'C', Event: 'E', User: 'U' }
type Kind = keyof typeof PREFIXES

/** Generated codes that nothing has yet. */
export async function freshCodes(db: Db, kind: Kind, count: number): Promise<string[]> {
  const codes = new Set<string>()
  while (codes.size < count) {
    const drawn = Array.from({ length: count - codes.size }, () => generateCode(PREFIXES[kind]))
    const taken = new Set((await findCodes(db, drawn)).map((row) => row.key))
    for (const code of drawn) if (!taken.has(code)) codes.add(code)
  }
  return [...codes]
}

export async function freshCode(db: Db, kind: Kind): Promise<string> {
  return (await freshCodes(db, kind, 1))[0] as string
}

/** A run of codes that counts up from `first`, or generated ones. */
export async function runOfCodes(db: Db, kind: Kind, count: number, first?: string): Promise<string[]> {
  if (count > LIMITS.codesPerRequest)
    throw refuse('fields:at_most', { max: LIMITS.codesPerRequest }, 'amount')
  const codes = first ? numberedCodes(first, count) : await freshCodes(db, kind, count)
  if (!codes) throw refuse('codes:no_number', {}, 'first_code')
  return codes
}
