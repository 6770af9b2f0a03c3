import type { Scan } from '@shared/api/scans'
import { judgeScan, type JudgedScan } from '@shared/scans/judge-scan'
import type { CodeOwner } from '@shared/stock-view/stock-view'
import type { Tx } from '@server/base/db/context'
import { setDueDate } from '@server/features/care/loans'
import { loadSlice, type Slice } from '@server/features/replica/load-slice'
import { readClock } from '@server/ledger/availability/load-supplies'
import { resolveCode } from '@server/ledger/codes/resolve-code'
import { labelPieces } from '@server/ledger/stock/label-pieces'
import { appendMoves } from '@server/ledger/stock/ledger'

export interface LoadedScan extends JudgedScan {
  owner: CodeOwner | null
  slice: Slice
}

export async function judge(tx: Tx, scan: Scan): Promise<LoadedScan> {
  const owner = await resolveCode(tx.db, scan.code)
  const slice = await loadSlice(tx.db, scan, owner)
  const { verdict, steps, reason } = judgeScan(slice, scan, owner, await readClock(tx))
  return { verdict, steps, reason, owner, slice }
}

/** Writes a judged scan's steps to the ledger, and returns the moves' ids. */
export async function bookSteps(
  tx: Tx,
  scan: Scan,
  { steps, reason, slice }: LoadedScan,
  happenedAt: number,
): Promise<number[]> {
  const ids: number[] = []
  for (const step of steps) {
    const { from, to } = step
    if ('container' in step) {
      ids.push(...(await appendMoves(tx, { from, to, reason, happenedAt }, step, slice.places)))
    } else if (reason === 'label') {
      const labelling = {
        article_id: step.article_id,
        place: from,
        codes: [scan.code.trim()],
        field: 'code',
      }
      ids.push(
        ...(await labelPieces(tx, { ...labelling, fromCondition: step.from_condition, happenedAt })).moveIds,
      )
    } else {
      const { from_condition: fromCondition, to_condition: toCondition } = step
      const leg = { from, to, reason, happenedAt, fromCondition, toCondition }
      ids.push(...(await appendMoves(tx, leg, { items: [step] }, slice.places)))
    }
  }
  if (scan.due_on && ids.length > 0) await setDueDate(tx, ids, scan.due_on)
  return ids
}
