import type { ArticleState, PieceState } from '@shared/api/replica'
import { planHandBack } from '@shared/scans/hand-back'
import { hireOf } from '@shared/scans/hired-gear'
import { holderOf, isAway } from '@shared/stock-view/place-tree'
import { placeId, placeKey, placeType } from '@shared/stock/places'
import type { HireEffect, HiredPart } from '@renderer/station/hire-effect'
import type { Desk } from '../core/desk'
import type { Gear } from '../core/desk-state'
import { wordVerdict } from '../core/word-verdict'
import { nameAt, text } from '../core/wording'
import type { HireLine } from './subhires'
import { aboutHired, tellHired } from './tell-hired'

function effectOf({ article: _own, ...line }: HireLine, articleId: number, parts: HiredPart[]): HireEffect {
  return { kind: 'hire', articleId, line, parts, isComing: false, isUndo: false }
}

async function handBackPiece(
  desk: Desk,
  head: HireLine,
  article: ArticleState,
  piece: PieceState,
): Promise<void> {
  const { code } = piece
  const hired = { article, amount: 1, label: code }
  if (piece.subhire_id !== head.subhire_id) {
    const supplier = hireOf(article, piece)?.supplier
    const details = [supplier ? text('hire.whose', { supplier }) : text('hire.ours')]
    return desk.tellUnbooked({ tone: 'error', title: text('hire.notOfThis'), ...aboutHired(hired), details })
  }
  if (!piece.place)
    return desk.tellUnbooked({ tone: 'info', title: text('hire.alreadyGone'), ...aboutHired(hired) })

  // It is in the person's hand, so it has come back from wherever it is recorded.
  const holder = holderOf(desk.stock.places, piece.place)
  const back =
    (isAway(holder) || piece.condition === 'missing') &&
    (await desk.station.scan({ code, direction: 'return', warehouse_id: desk.around.warehouseId() }))
  if (back && !back.booking) return desk.tellUnbooked(wordVerdict(back.verdict, code))

  const { place, condition } = desk.stock.pieces.get(piece.id) ?? piece
  const effect = effectOf(head, article.id, [{ place: place ?? piece.place, condition, amount: 1, code }])
  const booking = await desk.station.book(
    'POST subhires/{id}/returns',
    { id: head.subhire_id },
    { article_id: article.id, codes: [code] },
    effect,
  )
  const details = isAway(holder) ? [text('cameFrom', { place: nameAt(desk.stock, holder) })] : []
  // An undo takes back the last booking first.
  tellHired(
    desk,
    'hire_out',
    hired,
    details,
    back && back.booking ? { booking: back.booking, alsoBooked: [booking] } : { booking },
  )
}

async function handBackUncoded(
  desk: Desk,
  lines: [HireLine, ...HireLine[]],
  article: ArticleState,
  amount: number,
): Promise<void> {
  const [head] = lines
  const { from } = desk.state
  const warehouse_id = desk.around.warehouseId() ?? head.warehouse_id
  const line = lines.find((each) => each.article.id === article.id)
  const plan = planHandBack(
    { view: desk.stock, from, amount, warehouse: placeKey('Warehouse', warehouse_id) },
    article,
    line,
  )
  if ('problem' in plan) {
    const [title, hint] = ['title', 'hint'].map((part) =>
      text(`hire.${plan.problem}.${part}`, { count: plan.count }),
    )
    return desk.tellUnbooked({
      tone: 'error',
      title: title ?? '',
      ...aboutHired({ article, amount }),
      details: [hint ?? ''],
    })
  }

  const parts = plan.steps.map((step) => ({
    place: step.from,
    condition: step.from_condition,
    amount: step.amount,
  }))
  const source = from && { from_packable_type: placeType(from), from_packable_id: placeId(from) }
  const booking = await desk.station.book(
    'POST subhires/{id}/returns',
    { id: head.subhire_id },
    { article_id: article.id, amount, warehouse_id, ...source },
    effectOf(head, article.id, parts),
  )
  const place = parts.map((part) => nameAt(desk.stock, part.place)).join(', ')
  tellHired(desk, 'hire_out', { article, amount }, [text('cameFrom', { place })], { booking })
}

export function handBackHired(
  desk: Desk,
  lines: [HireLine, ...HireLine[]],
  gear: Gear,
  amount: number,
): Promise<void> {
  return gear.kind === 'piece'
    ? handBackPiece(desk, lines[0], gear.article, gear.piece)
    : handBackUncoded(desk, lines, gear.article, amount)
}
