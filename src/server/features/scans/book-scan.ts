import type { ReceivedScan, Scan } from '@shared/api/scans'
import { judgeScan, type JudgedScan } from '@shared/scans/judge-scan'
import type { CodeOwner } from '@shared/stock-view/stock-view'
import type { Reader, Tx } from '@server/base/db/context'
import { chargeDamage } from '@server/ledger/stock/damage'
import { setDueDate } from '@server/features/care/loans'
import { loadSlice, type Slice } from '@server/features/replica/load-slice'
import { readClock } from '@server/ledger/availability/load-supplies'
import { resolveCode, resolveSerial } from '@server/ledger/codes/resolve-code'
import { labelPieces } from '@server/ledger/stock/label-pieces'
import { appendMoves } from '@server/ledger/stock/ledger'
import { bookMark } from './book-mark'
import { noteTruck } from './note-truck'

export interface LoadedScan extends JudgedScan {
  owner: CodeOwner | null
  slice: Slice
}

/** A station says `heard`, and has turned a serial number into its piece's code, or else has refused it. */
export async function judge(tx: Reader, scan: Scan & Pick<ReceivedScan, 'heard'>): Promise<LoadedScan> {
  const takesSerial = !scan.heard && scan.direction !== 'label'
  const owner =
    (await resolveCode(tx.db, scan.code)) ?? (takesSerial ? await resolveSerial(tx.db, scan.code) : null)
  const clock = await readClock(tx)
  const slice = await loadSlice(tx.db, scan, owner, clock)
  return { ...judgeScan(slice, scan, owner, clock), owner, slice }
}

/** Writes a judged scan's steps to the ledger, and returns the moves' ids. */
export async function bookSteps(
  tx: Tx,
  scan: Scan,
  { steps, reason, truck, slice, mark }: LoadedScan,
  happenedAt: number,
): Promise<number[]> {
  if (mark && scan.event_id) await bookMark(tx, scan.event_id, mark, 1)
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
      const leg = {
        from,
        to,
        reason,
        happenedAt,
        fromCondition,
        toCondition,
        hasDefect: step.has_defect,
        chargedTo: step.charged_to,
      }
      const moveIds = await appendMoves(tx, leg, { items: [step] }, slice.places)
      if (reason === 'defect') await chargeDamage(tx, moveIds, scan.holders ?? [])
      ids.push(...moveIds)
    }
  }
  if (truck.length > 1 && ids.length > 0) await noteTruck(tx, truck)
  if (scan.due_on && ids.length > 0) await setDueDate(tx, ids, scan.due_on)
  return ids
}
