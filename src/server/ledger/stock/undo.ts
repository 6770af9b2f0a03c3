import { sql } from 'kysely'
import { conditionInHand } from '@shared/care/conditions'
import { mustGet } from '@shared/iterables'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { isSentBy } from '@server/base/db/senders'
import { forbidden, notFound, refuse, stale } from '@server/base/errors'
import { registerCodes } from '@server/ledger/codes/register-codes'
import { loadPlaces, type LoadedPlace } from '@server/ledger/places/load-places'
import { contentsUnder } from './balances'
import { appendMoves, type Item, type Leg } from './ledger'
import { MOVE_STANDS } from './trace-moves'

function summary(items: Item[]): string {
  const amounts: Record<number, number> = {}
  for (const { article_id, amount } of items) amounts[article_id] = (amounts[article_id] ?? 0) + amount
  return JSON.stringify(amounts)
}

async function holdsTheSame(tx: Tx, container: LoadedPlace, moveId: number): Promise<boolean> {
  const then = await tx.db.selectFrom('move_contents').selectAll().where('move_id', '=', moveId).execute()
  return summary(then) === summary(await contentsUnder(tx.db, container))
}

/** Whether a defect had been reported, and not repaired, before this move. */
async function hadDefect(tx: Tx, move: Row<'moves'>): Promise<boolean> {
  if (move.reason === 'repair' || move.from_condition === 'ok') return move.from_condition === 'defective'
  const last = await tx.db
    .selectFrom('moves')
    .select('reason')
    .where((eb) => eb.and({ article_id: move.article_id, entity_id: move.entity_id }))
    .where('id', '<', move.id)
    .where((eb) =>
      eb.or([
        eb('reason', 'in', ['defect', 'repair']),
        eb.and({ reason: 'label', to_condition: 'defective' }),
      ]),
    )
    .where(
      sql<boolean>`not exists (select 1 from inspections where entity_id = moves.entity_id and move_id = moves.id)`,
    )
    .where(MOVE_STANDS)
    .orderBy('id', 'desc')
    .executeTakeFirst()
  return last !== undefined && last.reason !== 'repair'
}

/** An undo takes back one fact about a piece. The others may have changed since, and decide what it is now. */
async function factsAfter(tx: Tx, move: Row<'moves'>): Promise<Pick<Leg, 'toCondition' | 'hasDefect'>> {
  const isOnDefect = move.reason === 'defect' || move.reason === 'repair'
  if (!move.entity_id || (!isOnDefect && move.from_condition === move.to_condition))
    return { toCondition: move.from_condition }
  const inspection = await tx.db
    .selectFrom('inspections')
    .select('withdrawn_at')
    .where((eb) => eb.and({ entity_id: move.entity_id ?? 0, move_id: move.id }))
    .executeTakeFirst()
  if (inspection?.withdrawn_at === null) throw refuse('stock:made_by_inspection')
  const piece = await tx.db
    .selectFrom('entities')
    .selectAll()
    .where('id', '=', move.entity_id)
    .executeTakeFirstOrThrow()
  const hasDefect = isOnDefect && !inspection ? await hadDefect(tx, move) : piece.has_defect === 1
  const toCondition =
    move.from_condition === 'missing' ? 'missing' : conditionInHand({ ...piece, has_defect: hasDefect })
  return { toCondition, hasDefect }
}

async function undoMove(tx: Tx, move: Row<'moves'>, happenedAt?: number): Promise<number[]> {
  if (move.undoes_id || (move.container && !move.from_place)) throw refuse('stock:not_undoable')
  // Taking a receipt back writes its pieces off.
  const isReceipt = !move.from_place && move.reason !== 'label'
  if (isReceipt && tx.actor.role !== 'admin' && !isSentBy(tx.actor, move))
    throw forbidden('stock:not_own_receipt')
  if (await tx.db.selectFrom('moves').select('id').where('undoes_id', '=', move.id).executeTakeFirst()) {
    throw refuse('stock:already_undone')
  }
  // The reverse cancels the counts only if both ends still belong to the same holders, and a case still holds the same.
  const places = await loadPlaces(tx.db, [move.from_place, move.to_place, move.container])
  const holderNow = (key: typeof move.from_place): string | null => key && mustGet(places, key).holder
  if (holderNow(move.from_place) !== move.from_holder || holderNow(move.to_place) !== move.to_holder) {
    throw stale('stock:moved_meanwhile')
  }
  if (
    move.container &&
    (move.from_tally || move.to_tally) &&
    !(await holdsTheSame(tx, mustGet(places, move.container), move.id))
  ) {
    throw stale('stock:contents_changed')
  }

  const leg = {
    from: move.to_place,
    to: move.from_place,
    fromCondition: move.to_condition,
    ...(await factsAfter(tx, move)),
    reason: move.reason === 'label' ? 'label' : 'undo',
    undoes: move,
    subhireId: move.subhire_id,
    happenedAt,
  } as const
  if (move.container) return appendMoves(tx, leg, { container: move.container }, places)
  // A label that went onto the wrong article must be free for the right one.
  if (move.reason === 'label' && move.entity_id)
    await tx.db.deleteFrom('codes').where('entity_id', '=', move.entity_id).execute()
  // A piece that was booked out comes back under its code, unless another has taken that since.
  if (move.entity_id && !move.to_place) {
    const owner = { entity_id: move.entity_id }
    const piece = tx.db.selectFrom('entities').select('code').where('id', '=', move.entity_id)
    const { code } = await piece.executeTakeFirstOrThrow()
    if (code) await registerCodes(tx, [{ code, owner }], 'code')
  }
  const item = { article_id: move.article_id ?? 0, entity_id: move.entity_id, amount: move.amount }
  return appendMoves(tx, leg, { items: [item] }, places)
}

/** Takes back all the moves of one action, the last first. */
export async function undoMoves(tx: Tx, ids: number[], happenedAt?: number): Promise<number[]> {
  const moves = await tx.db
    .selectFrom('moves')
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('id', 'desc')
    .execute()
  if (moves.length < ids.length) throw notFound()
  // Labelling is one move out and one in; undoing half of it would change the total.
  if (moves.length === 1 && moves[0]?.reason === 'label') throw refuse('stock:not_undoable')
  const reverses: number[] = []
  for (const move of moves) reverses.push(...(await undoMove(tx, move, happenedAt)))
  return reverses
}
