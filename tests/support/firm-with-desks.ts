import { openDesk, type NodeDesk } from './desk-in-node'
import { test as base } from './firm'
import { daysFromNow, stockUp, type Gear } from './gear'

export { expect } from 'vitest'
export { COMMAND } from './desk-in-node'

export const OVER = daysFromNow(-3, -2)
export const RUNNING = daysFromNow(-1, 2)
export const AHEAD = daysFromNow(5, 6)

function withEvents(gear: Gear) {
  return {
    ...gear,
    /** An event that has left with these codes; `[code, amount]` for uncoded pieces. */
    async sentOut(
      name: string,
      period: string[],
      lines: [{ id: number }, number][],
      codes: (string | [string, number])[],
    ) {
      const event = await gear.event(name, period, lines, { allow_shortage: true })
      for (const each of codes) {
        const [code, amount] = Array.isArray(each) ? each : [each]
        const { result } = await gear.pack(event, code, { amount })
        if (result !== 'done') throw new Error(`Packing ${code} gave ${result}.`)
      }
      await gear.setStatus(event, 'shipping')
      return event
    },
  }
}

/** A firm with a warehouse and the shelf R1, on the real clock. `desk()` opens a station on its stock as it is then. */
export const test = base.extend<{
  gear: ReturnType<typeof withEvents>
  desk: (warehouseId?: number) => Promise<NodeDesk>
}>({
  gear: async ({ firm }, use) => use(withEvents(await stockUp(firm.call))),
  desk: async ({ firm }, use) => {
    const desks: NodeDesk[] = []
    await use(async (warehouseId) => desks[desks.push(await openDesk(firm, warehouseId)) - 1])
    for (const { station } of desks) station.close()
  },
})

/** Where an article's pieces are, as `{ R1: 7, 'R1 defective': 3 }`; missing ones under `missing`. */
export async function stockOf(firm, article: { id: number }) {
  const amounts: Record<string, number> = {}
  for (const { packable, condition, amount } of (
    await firm.call(`GET stock?article_id=${article.id}&per_page=500`)
  ).data) {
    const place = packable.type === 'Container' ? packable.code : packable.name
    const key = condition === 'missing' ? 'missing' : condition === 'ok' ? place : `${place} ${condition}`
    amounts[key] = (amounts[key] ?? 0) + amount
  }
  return amounts
}
