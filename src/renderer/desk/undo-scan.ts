import { canUndo, tell, text, useDesk, type Desk, type PastScan } from './desk-state'

export async function undoScan(desk: Desk, id: PastScan['id'] | undefined): Promise<void> {
  const scan = useDesk.getState().history.find((past) => past.id === id)
  if (!scan || !canUndo(scan)) return tell({ tone: 'error', title: text('undo.nothing') })
  if (scan.booking) await desk.station.undo(scan.booking)
  await scan.takeBack?.(desk)
  useDesk.setState(({ history }) => ({
    history: history.map((past) => (past === scan ? { ...past, isUndone: true } : past)),
  }))
  const { subject, picture, articleId, box } = scan
  tell({ tone: 'info', title: text('undo.done'), subject, picture, articleId, box })
}

export function undoLastScan(desk: Desk): Promise<void> {
  return undoScan(desk, useDesk.getState().history.find(canUndo)?.id)
}
