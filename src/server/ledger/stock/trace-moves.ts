// From what lies somewhere now, back to the moves that brought it there.
import { sql } from 'kysely'

/** For a row of `moves`: it is no undo, and has not been undone. */
export const MOVE_STANDS = sql<boolean>`(moves.undoes_id is null
  and not exists (select 1 from moves as undo where undo.undoes_id = moves.id))`

/** Uncoded pieces cannot be told apart, so those that are left count as the ones from the first of `moves`. */
export function shareOut<Move extends { amount: number }>(moves: Move[], amount: number): Move[] {
  let rest = amount
  return moves.flatMap((move) => {
    const share = Math.min(rest, move.amount)
    rest -= share
    return share > 0 ? [{ ...move, amount: share }] : []
  })
}
