import { groupBy, sum } from '@shared/iterables'
import { placeType } from '@shared/stock/places'
import type { CodeClaims } from '../pipeline/code-claims'
import type { Remark } from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import type { ArticleDraft, CountDraft, PieceDraft } from './article-draft'
import type { KnownArticle, KnownEntity } from './known-articles'
import type { PlaceFinder, Target } from './place-finder'

export interface StockPlan {
  counts: (CountDraft & { to: Target })[]
  pieces: (PieceDraft & { to: Target })[]
  /** Pieces that exist and gain codes or another serial number. */
  amended: { id: number; codes: string[]; serial?: string }[]
}

export interface Planner {
  codes: CodeClaims
  places: PlaceFinder
  notices: Remark[]
}

/** An import adds what is lacking. It moves nothing and takes nothing away, so a repeat does nothing. */
export function planStock(draft: ArticleDraft, known: KnownArticle | undefined, planner: Planner): StockPlan {
  const unnamed = new Map(known?.entities.map((entity) => [entity.id, entity]))
  const pieces = planPieces(draft, unnamed, planner)
  return { ...pieces, counts: planCounts(draft, [...unnamed.values()], known?.received ?? [], planner) }
}

/** Takes out of `unnamed` each piece that a row stands for. */
function planPieces(
  draft: ArticleDraft,
  unnamed: Map<number, KnownEntity>,
  { codes, places }: Planner,
): Omit<StockPlan, 'counts'> {
  const plan: Omit<StockPlan, 'counts'> = { pieces: [], amended: [] }
  const bySerial = groupBy(unnamed.values(), (entity) => nameKey(entity.serial_number ?? ''))
  const anonymous: PieceDraft[] = []
  const add = (piece: PieceDraft): void => {
    const to = places.find(piece)
    if (to) plan.pieces.push({ ...piece, to })
  }

  for (const piece of draft.pieces) {
    if (!piece.codes.length && !piece.serial) {
      anonymous.push(piece)
      continue
    }
    const entity = piece.codes.length
      ? piece.codes.map((code) => unnamed.get(codes.ownerOf(code)?.entity_id ?? 0)).find(Boolean)
      : bySerial.get(nameKey(piece.serial ?? ''))?.find(({ id }) => unnamed.has(id))
    const added = piece.codes.filter((code) =>
      codes.claim(code, piece.row, 'piece_code', (owner) => owner.entity_id === entity?.id),
    )
    if (!entity) {
      add(piece)
      continue
    }
    unnamed.delete(entity.id)
    const serial = piece.serial === entity.serial_number ? undefined : piece.serial
    if (added.length || serial) plan.amended.push({ id: entity.id, codes: added, serial })
  }

  // Rows without a code were given one by an earlier import; any piece that no other row names stands for them.
  const spare = [...unnamed.values()].filter((entity) => entity.code)
  anonymous.forEach((piece, index) => {
    const entity = spare[index]
    if (entity) unnamed.delete(entity.id)
    else add(piece)
  })
  return plan
}

/**
 * Counts are compared per warehouse, since pieces change shelves. Those that it once received count even
 * when they are out, sold or labelled by now.
 */
function planCounts(
  draft: ArticleDraft,
  entities: KnownEntity[],
  receipts: KnownArticle['received'],
  { places, notices }: Planner,
): StockPlan['counts'] {
  const amountOf = (items: { amount: number }[]): number => sum(items, (item) => item.amount)
  const away = amountOf(entities.filter(({ holder }) => holder && placeType(holder) !== 'Warehouse'))
  // An export lists what is out with no place. That is no reason to ask for a warehouse.
  const isPlaceless = ({ warehouse, shelf }: CountDraft): boolean => !warehouse && !shelf
  const skipsQuestion = !places.hasDefault && amountOf(draft.counts.filter(isPlaceless)) <= away
  const home = draft.counts.find((count) => count.warehouse)?.warehouse
  const lines = draft.counts.flatMap((count) => {
    if (skipsQuestion && isPlaceless(count)) {
      const to = home && places.find({ row: count.row, warehouse: home })
      return to ? [{ ...count, to }] : []
    }
    const to = count.amount > 0 || count.shelf ? places.find(count) : undefined
    return to ? [{ ...count, to }] : []
  })

  return [...groupBy(lines, ({ to }) => to.warehouse ?? to)].flatMap(([warehouse, own]) => {
    const wanted = amountOf(own)
    const present = amountOf(entities.filter(({ holder }) => holder === warehouse.key))
    const received = amountOf(receipts.filter(({ holder }) => holder === warehouse.key))
    const placeless = amountOf(own.filter(isPlaceless))
    let lacking = wanted - Math.max(present + Math.min(away, placeless), received)
    if (present > wanted) {
      notices.push({
        key: 'imports:notice.more_in_stock',
        row: own[0]?.row,
        field: 'amount',
        values: { wanted, present },
      })
    }
    return [...groupBy(own, ({ to }) => to.key ?? to).values()].flatMap((atPlace) => {
      const [line] = atPlace
      const there = amountOf(entities.filter(({ place }) => place === line?.to.key))
      const amount = Math.min(lacking, amountOf(atPlace) - there)
      if (!line || amount <= 0) return []
      lacking -= amount
      return [{ ...line, amount }]
    })
  })
}
