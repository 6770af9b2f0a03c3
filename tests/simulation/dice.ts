/** Seeded chance, from a xorshift generator. */
export function dice(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1) || 1
  const next = () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return (state >>> 0) / 2 ** 32
  }
  const below = (limit: number) => Math.floor(next() * limit)
  return {
    below,
    chance: (probability: number) => next() < probability,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)],
  }
}
export type Dice = ReturnType<typeof dice>
