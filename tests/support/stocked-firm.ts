import { test as base } from './firm'
import { june, stockUp, type Gear } from './gear'

export { expect } from 'vitest'

/** A firm with a warehouse and the shelf R1, on the morning of 1 June 2027. */
export const test = base.extend<{ gear: Gear }>({
  gear: async ({ firm }, use) => {
    await firm.setTime(june(1))
    await use(await stockUp(firm.call))
  },
})
