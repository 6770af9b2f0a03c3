import { sum } from '../iterables'
import { outOf } from '../stock/moves'
import { awaitedOf, owedOf } from '../subhires/status'
import { wantedBy, type Clock, type Supply } from './demand'

/** Pieces that can be counted on during [from, to), though they are not among the usable ones. */
export interface Credit {
  from: number
  to: number
  amount: number
}

export function creditsOf({ hires = [], incoming = [] }: Supply, { now }: Clock): Credit[] {
  const hired = hires.flatMap((hire) => [
    { from: hire.start_at, to: hire.end_at, amount: awaitedOf(hire) },
    { from: Math.min(hire.start_at, hire.received_at ?? Infinity), to: hire.end_at, amount: owedOf(hire) },
  ])
  const transferred = incoming
    .filter(({ status, window_end }) => status !== 'draft' && status !== 'cancelled' && now < window_end)
    .map((tally) => ({ from: tally.window_end, to: Infinity, amount: wantedBy(tally, now) }))
  return [...hired, ...transferred].filter(({ amount, from, to }) => amount > 0 && from < to)
}

/** One warehouse's share of the firm's supply. `lying` is how many fit pieces lie there. */
export function supplyAt(firm: Supply, warehouseId: number, lying: number): Supply {
  const tallies = firm.tallies.filter((tally) => tally.warehouse_id === warehouseId)
  const hires = (firm.hires ?? []).filter((hire) => hire.warehouse_id === warehouseId)
  return {
    usable: lying + sum(tallies, (tally) => outOf(tally) - tally.blocked_out) - sum(hires, owedOf),
    sellable: firm.sellable,
    tallies,
    hires,
    incoming: firm.tallies.filter((tally) => tally.to_warehouse_id === warehouseId),
  }
}
