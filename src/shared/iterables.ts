export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

export function indexBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item> {
  return new Map(items.map((item) => [keyOf(item), item]))
}

export function sum<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): number {
  let total = 0
  for (const item of items) total += valueOf(item)
  return total
}

/** Each value once, without null and undefined. */
export function distinct<Value>(values: Iterable<Value | null | undefined>): Value[] {
  return [...new Set(values)].filter((value) => value != null)
}

/** For a key that the surrounding code has made sure of. */
export function mustGet<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key)
  if (value === undefined) throw new Error(`Nothing is loaded for ${String(key)}.`)
  return value
}

/** A sorted copy: by the first rank, then the second, and so on; false comes before true. */
export function sortBy<Item>(items: Iterable<Item>, ranksOf: (item: Item) => (number | boolean)[]): Item[] {
  return [...items]
    .map((item) => ({ item, ranks: ranksOf(item) }))
    .sort((a, b) => {
      const index = a.ranks.findIndex((rank, at) => rank !== b.ranks[at])
      return index < 0 ? 0 : Number(a.ranks[index]) - Number(b.ranks[index])
    })
    .map(({ item }) => item)
}
