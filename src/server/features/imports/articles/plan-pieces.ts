import { groupBy } from '@shared/iterables'
import { nameKey } from '../pipeline/name-key'
import type { ArticleDraft, PieceDraft } from './article-draft'
import type { KnownArticle, KnownEntity } from './known-articles'
import type { Target } from './place-finder'
import type { Planner } from './planner'

export interface PiecePlan {
  pieces: (PieceDraft & { to: Target })[]
  /** Pieces that exist, each with its row and with the codes and the serial number that it gains. */
  found: { piece: PieceDraft; entity: KnownEntity; codes: string[]; serial?: string }[]
  /** Named twice, or booked out. */
  leftOut: PieceDraft[]
}

/** A text that this many pieces share is a remark, such as "see box". */
const NO_SERIAL_FROM = 3

/** One serial number is one device, whatever its labels say. */
function withoutTwins(
  pieces: PieceDraft[],
  isKnown: (piece: PieceDraft) => boolean,
  plan: PiecePlan,
  { notices }: Planner,
): PieceDraft[] {
  const bySerial = groupBy(pieces, (piece) => nameKey(piece.serial ?? ''))
  return pieces.flatMap((piece) => {
    const { row, serial: value } = piece
    const twins = value ? (bySerial.get(nameKey(value)) ?? []) : []
    const [first] = twins
    if (!value || !first || twins.length === 1) return piece
    if (twins.length >= NO_SERIAL_FROM) {
      const values = { value, count: twins.length }
      if (piece === first)
        notices.push({ key: 'imports:notice.no_serial', row, field: 'serial_number', values })
      return { ...piece, serial: undefined }
    }
    const kept = twins.find(isKnown) ?? first
    if (piece === kept || isKnown(piece)) return piece
    notices.push({
      key: 'imports:notice.serial_repeated',
      row,
      field: 'serial_number',
      values: { value, other: kept.row },
    })
    plan.leftOut.push(piece)
    return []
  })
}

/** Takes out of `unnamed` each piece that a row stands for. */
export function planPieces(
  draft: ArticleDraft,
  known: KnownArticle | undefined,
  unnamed: Map<number, KnownEntity>,
  planner: Planner,
): PiecePlan {
  const { codes, places, serials, notices } = planner
  const plan: PiecePlan = { pieces: [], found: [], leftOut: [] }
  const bySerial = groupBy(unnamed.values(), (entity) => nameKey(entity.serial_number ?? ''))
  const byCode = (piece: PieceDraft): KnownEntity | undefined =>
    piece.codes.map((code) => unnamed.get(codes.ownerOf(code)?.entity_id ?? 0)).find(Boolean)

  function settle(piece: PieceDraft, entity: KnownEntity | undefined): void {
    const { row, serial: value = '' } = piece
    const notice = (
      key: string,
      field: 'piece_code' | 'serial_number',
      values: Record<string, string>,
    ): void => void notices.push({ key, row, field, values })
    if (entity) unnamed.delete(entity.id)
    if (entity && !entity.place) {
      notice('imports:notice.booked_out', 'piece_code', { value: entity.code ?? '' })
      return void plan.leftOut.push(piece)
    }
    const added = piece.codes.filter((code) =>
      codes.claim(code, row, 'piece_code', (owner) => owner.entity_id === entity?.id),
    )
    if (entity) {
      if (added.length > 0 && added.length === piece.codes.length)
        notice('imports:notice.serial_known', 'serial_number', {
          value,
          code: entity.code ?? '',
          added: added.join(', '),
        })
      const serial = piece.serial === entity.serial_number ? undefined : piece.serial
      return void plan.found.push({ piece, entity, codes: added, serial })
    }
    const other = serials.get(value)
    if (other && other.id !== known?.id)
      notice('imports:notice.serial_elsewhere', 'serial_number', { value, name: other.name })
    const to = places.find(piece)
    if (to) plan.pieces.push({ ...piece, to })
  }

  const pieces = withoutTwins(draft.pieces, (piece) => byCode(piece) !== undefined, plan, planner)
  // A code is the surest sign, so pieces are given to those rows first.
  const rest = pieces.filter((piece) => {
    const entity = byCode(piece)
    if (entity) settle(piece, entity)
    return !entity
  })
  const isAnonymous = (piece: PieceDraft): boolean => !piece.codes.length && !piece.serial
  for (const piece of rest.filter((it) => !isAnonymous(it))) {
    const twins = piece.serial ? bySerial.get(nameKey(piece.serial)) : undefined
    settle(
      piece,
      twins?.find(({ id }) => unnamed.has(id)),
    )
  }
  // Rows without a code were given one by an earlier import; any piece that no other row names stands for them.
  const spare = [...unnamed.values()].filter((entity) => entity.code)
  rest.filter(isAnonymous).forEach((piece, index) => settle(piece, spare[index]))
  return plan
}
