export const MOVE_REASONS = [
  'receipt',
  'move',
  'pack',
  'return',
  'undo',
  'label',
  'sale',
  'write_off',
  'correction',
  'defect',
  'repair',
  'missing',
  'found',
] as const
export type MoveReason = (typeof MOVE_REASONS)[number]

export const TALLY_COLUMNS = ['packed', 'returned', 'sold', 'written_off', 'missing'] as const
export type TallyColumn = (typeof TALLY_COLUMNS)[number]

/** The ledger's part of a tally: what it has counted for one article on one event. */
export type LedgerCounts = Record<TallyColumn, number>

export const NO_COUNTS: LedgerCounts = { packed: 0, returned: 0, sold: 0, written_off: 0, missing: 0 }

/** What has left the event for good since departure. */
export function settledOf(tally: LedgerCounts): number {
  return tally.returned + tally.sold + tally.written_off + tally.missing
}

/** What is on the event now. */
export function outOf(tally: LedgerCounts): number {
  return tally.packed - settledOf(tally)
}

/**
 * By how much `column` changes when `arriving` pieces reach an event (or leave it, if negative). An undo
 * names the same columns as its original with the ends swapped, and so cancels it.
 */
export function tallyChange(column: TallyColumn, arriving: number): number {
  return column === 'packed' ? arriving : -arriving
}

/** Before departure, taking gear off an event is unpacking. After it, the reason says how it is settled. */
export function tallyForLeaving(hasDeparted: boolean, reason: MoveReason): TallyColumn {
  if (!hasDeparted) return 'packed'
  if (reason === 'sale') return 'sold'
  if (reason === 'missing') return 'missing'
  return reason === 'write_off' || reason === 'correction' ? 'written_off' : 'returned'
}
