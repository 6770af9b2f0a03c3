import type { Scan } from '@shared/api/scans'
import { judgeScan, type Judgement } from '@shared/scans/judge-scan'
import type { CodeOwner } from '@shared/stock/stock-view'
import { readClock } from '../availability/load-supplies'
import { setDueDate } from '../care/loans'
import { resolveCode } from '../codes/resolve-code'
import type { Tx } from '../context'
import { labelPieces } from '../stock/label-pieces'
import { appendMoves } from '../stock/ledger'
import { loadSlice, type Slice } from './load-slice'

export interface JudgedScan extends Judgement {
  owner: CodeOwner | null
  slice: Slice
}

export async function judge(tx: Tx, scan: Scan): Promise<JudgedScan> {
  const owner = await resolveCode(tx.db, scan.code)
  const slice = await loadSlice(tx.db, scan, owner)
  const judgement = judgeScan(slice, scan, owner, await readClock(tx))
  return { ...judgement, owner, slice }
}

/** Writes a judged scan's steps to the ledger, and returns the moves' ids. */
export async function bookSteps(
  tx: Tx,
  scan: Scan,
  { steps, reason, slice }: JudgedScan,
  happenedAt: number,
): Promise<number[]> {
  const ids: number[] = []
  for (const step of steps) {
    const leg = { from: step.from, to: step.to, reason, happenedAt }
    if ('container' in step) {
      ids.push(...(await appendMoves(tx, leg, step, slice.places)))
    } else if (reason === 'label') {
      const labelling = {
        article_id: step.article_id,
        place: step.from,
        codes: [scan.code.trim()],
        field: 'code',
      }
      ids.push(
        ...(await labelPieces(tx, { ...labelling, fromCondition: step.from_condition, happenedAt })).moveIds,
      )
    } else {
      const conditions = { fromCondition: step.from_condition, toCondition: step.to_condition }
      ids.push(...(await appendMoves(tx, { ...leg, ...conditions }, { items: [step] }, slice.places)))
    }
  }
  if (scan.due_on && ids.length > 0) await setDueDate(tx, ids, scan.due_on)
  return ids
}
