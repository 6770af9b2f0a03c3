// What the simulated crew does beside scanning: it inspects, writes off, checks cases and takes stock.
import { contentsOf } from '@shared/stock-view/stock-view'
import { ApiError } from '@renderer/api/transport/api-error'
import type { Station } from '@renderer/station/station'
import type { Dice } from './dice'
import type { World } from './world'

/** What people were told had been done. */
export const noCare = () => ({ inspectionKeys: [] as string[], writeOffs: 0, caseChecks: 0, stocktakes: 0 })
export type Care = ReturnType<typeof noCare>

interface Chore {
  station: Station
  world: World
  dice: Dice
  care: Care
}

async function inspect({ station, world, dice, care }: Chore) {
  const key = `inspection-${dice.below(2 ** 32)}-${care.inspectionKeys.length}`
  const result = dice.chance(0.1) ? 'failed' : 'passed'
  const body = {
    key,
    code: dice.pick(world.pieceCodes),
    inspected_on: world.yesterday,
    inspector: 'Elektro Ohm',
    result,
  }
  await station.request('POST inspections', { body }, null)
  care.inspectionKeys.push(key)
}

async function writeOff({ station, world, dice, care }: Chore) {
  await station.request('POST workshop/write-offs', { body: { code: dice.pick(world.uncoded).code } }, null)
  care.writeOffs++
}

async function checkCase({ station, world, dice, care }: Chore) {
  const { id } = dice.pick(world.cases)
  const unseen = contentsOf(station.stock, `Container:${id}`)
    .filter(({ entity_id }) => (entity_id ?? 0) >= 0 && dice.chance(0.2))
    .map(({ article_id, entity_id }) => ({ article_id, entity_id, amount: 1 }))
  await station.request('POST containers/{id}/check', { params: { id }, body: { unseen } }, null)
  care.caseChecks++
}

/** Counts what the station's copy shows, with a few mistakes, while the other stations go on moving it. */
async function takeStock({ station, world, dice, care }: Chore) {
  const place = `Container:${dice.pick([...world.cases, ...world.shelves.slice(1)]).id}` as const
  const now = () => new Date(station.clock.now).toISOString()
  const count = (code: string, amount: number) =>
    station.request('POST stocktakes/counts', { body: { place, code, amount, counted_at: now() } }, null)
  await station.request('POST stocktakes', { body: { place, begun_at: now() } }, null)
  for (const { article_id, entity_id, amount } of contentsOf(station.stock, place).filter(
    (item) => item.place === place,
  )) {
    const { code } = station.stock.pieces.get(entity_id) ?? station.stock.articles.get(article_id)
    const counted = entity_id ? Number(dice.chance(0.9)) : amount + dice.below(3) - 1
    if (counted > 0) await count(code, counted)
  }
  await count(dice.pick(world.pieceCodes), 1)
  await station.request('POST stocktakes/outcome', { body: { place, status: 'booked' } }, null)
  care.stocktakes++
}

/** A refusal is an answer like any other: the case may be out, or nothing defective. */
export async function doChore(chore: Chore) {
  const work = chore.dice.pick([
    inspect,
    inspect,
    inspect,
    inspect,
    writeOff,
    checkCase,
    checkCase,
    takeStock,
  ])
  await work(chore).catch((error) => (error instanceof ApiError ? undefined : Promise.reject(error)))
}
