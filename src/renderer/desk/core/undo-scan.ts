import type { Desk } from './desk'
import { canUndo, type PastScan } from './desk-state'
import { text } from './wording'

export async function undoScan(desk: Desk, id: PastScan['id'] | undefined): Promise<void> {
  const scan = desk.state.history.find((past) => past.id === id)
  if (!scan || !canUndo(scan)) return desk.tell({ tone: 'error', title: text('undo.nothing') })
  for (const booking of [...(scan.alsoBooked ?? [])].reverse()) await desk.station.undo(booking)
  if (scan.booking) await desk.station.undo(scan.booking)
  await scan.takeBack?.(desk)
  desk.set(({ history }) => ({
    history: history.map((past) => (past === scan ? { ...past, isUndone: true } : past)),
  }))
  const { subject, picture, articleId, box } = scan
  desk.tell({ tone: 'info', title: text('undo.done'), subject, picture, articleId, box })
}

export function undoLastScan(desk: Desk): Promise<void> {
  return undoScan(desk, desk.state.history.find(canUndo)?.id)
}
