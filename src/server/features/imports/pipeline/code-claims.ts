import { foldCode } from '@shared/codes/code-text'
import { isFitCode } from '@shared/codes/fit-code'
import { gtinSpellings, toGtin } from '@shared/codes/gtin'
import type { ImportField } from '@shared/imports/fields'
import { distinct, indexBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { codeKey, findCodes, findGonePieces } from '@server/ledger/codes/register-codes'
import type { Remark } from './import-plan'

/** All spellings of one EAN count as one code. */
export function claimKey(code: string): string {
  return codeKey(code, true)
}

function keysOf(code: string): string[] {
  const gtin = toGtin(code)
  return [foldCode(code), ...(gtin ? gtinSpellings(gtin) : [])]
}

/** Who has each of a file's codes now, and which row has asked for it. */
export class CodeClaims {
  readonly problems: Remark[] = []
  private readonly claimedIn = new Map<string, number>()

  private constructor(
    private readonly owners: Map<string, Row<'codes'>>,
    private readonly gone: Map<number | null, Row<'entities'>>,
  ) {}

  static async load(db: Db, codes: (string | undefined)[]): Promise<CodeClaims> {
    const rows = await inBatches(distinct(codes), (batch) => findCodes(db, distinct(batch.flatMap(keysOf))))
    return new CodeClaims(
      indexBy(rows, (row) => row.key),
      await findGonePieces(db, rows),
    )
  }

  ownerOf(code: string | undefined): Row<'codes'> | undefined {
    return code
      ? keysOf(code)
          .map((key) => this.owners.get(key))
          .find(Boolean)
      : undefined
  }

  /** Takes a code if nothing in the firm has it or has asked for it. */
  tryClaim(code: string, row: number): boolean {
    const owner = this.ownerOf(code)
    if ((owner && !this.gone.has(owner.entity_id)) || this.claimedIn.has(claimKey(code)) || !isFitCode(code))
      return false
    this.claimedIn.set(claimKey(code), row)
    return true
  }

  /** Says whether the code is new. One that is repeated, or that something else has, leaves a problem. */
  claim(code: string, row: number, field: ImportField, isOwn: (owner: Row<'codes'>) => boolean): boolean {
    if (this.tryClaim(code, row)) return true
    const other = this.claimedIn.get(claimKey(code))
    const owner = this.ownerOf(code)
    if (other)
      this.problems.push({ key: 'imports:cell.repeated', row, field, values: { value: code, other } })
    else if (owner && isOwn(owner)) this.claimedIn.set(claimKey(code), row)
    else
      this.problems.push({
        key: owner ? 'imports:cell.code_taken' : 'imports:cell.reserved_code',
        row,
        field,
        values: { value: code },
      })
    return false
  }
}
