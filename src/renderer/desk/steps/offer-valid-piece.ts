import type { PieceState } from '@shared/api/replica'
import type { Scan, Verdict } from '@shared/api/scans'
import { validPiece } from '@shared/care/inspections'
import { chainOf } from '@shared/stock-view/place-tree'
import { optionalPlaceKey } from '@shared/stock/places'
import type { Desk } from '../core/desk'
import type { Notice } from '../core/desk-state'
import { undoLastScan } from '../core/undo-scan'
import { careText, text } from '../core/wording'

export function dueText(desk: Desk, { inspection_due_at: dueAt, inspection_result }: PieceState): string {
  if (dueAt) return careText('inspect.dueOn', { date: desk.around.dates().date(dueAt) })
  return careText(inspection_result === 'failed' ? 'inspect.blocked' : 'inspect.neverPassed')
}

/** Where a piece is due for inspection, names a valid one. Only the station has all the pieces at hand. */
export function withValidPiece(desk: Desk, notice: Notice, verdict: Verdict, scan: Scan): Notice {
  const { stock, station } = desk
  const isWarned = verdict.notes.some(({ kind }) => kind === 'inspection_due')
  const piece = stock.pieces.get(verdict.subject?.entity_id ?? 0)
  if (!piece || (!isWarned && verdict.cause !== 'inspection_due')) return notice

  const until = Math.max(stock.events.get(verdict.line?.event_id ?? 0)?.window_end ?? 0, station.clock.now)
  const warehouse = optionalPlaceKey('Warehouse', scan.warehouse_id)
  const valid = validPiece(stock.places, stock.piecesOf(piece.article_id), until, warehouse)
  const where = chainOf(stock.places, valid?.place ?? null).map((place) =>
    place.parent ? place.code : place.name,
  )
  const offer = { code: valid?.code, place: where.reverse().join(' › ') }
  const general = [text('cause.inspection_due'), text('note.inspection_due', { count: 1 })]
  const details = [
    dueText(desk, piece),
    careText(valid ? 'inspect.offer' : 'inspect.noneValid', offer),
    ...(notice.details ?? []).filter((detail) => !general.includes(detail)),
  ]
  const swap = async (): Promise<void> => {
    await undoLastScan(desk)
    desk.tell({
      tone: 'info',
      title: careText('inspect.take', offer),
      subject: offer.place,
      picture: notice.picture,
    })
  }
  const question = isWarned && valid ? { confirm: { label: careText('inspect.swap'), run: swap } } : undefined
  return { ...notice, details, question }
}
