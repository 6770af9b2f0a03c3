import type { PlaceKey } from './places'

/** How many there are of each: a case under its place key, a coded piece, or a lot in whatever condition. */
export type Things = Record<string, number>

export const pieceKey = (id: number): string => `piece ${id}`

export const lotKey = (articleId: number, place: PlaceKey): string => `lot ${articleId} ${place}`

export function itemKey(item: { article_id: number; entity_id?: number | null }, place: PlaceKey): string {
  return item.entity_id ? pieceKey(item.entity_id) : lotKey(item.article_id, place)
}

export function readThingKey(key: string): { pieceId: number } | { articleId: number } | { box: PlaceKey } {
  const [kind, id] = key.split(' ')
  if (kind === 'piece') return { pieceId: Number(id) }
  return kind === 'lot' ? { articleId: Number(id) } : { box: key as PlaceKey }
}

/** `amountOf` gives each one's new amount. Those of which none is left are dropped. */
export function mapThings(things: Things, amountOf: (amount: number, key: string) => number): Things {
  const entries = Object.entries(things).map(([key, amount]) => [key, amountOf(amount, key)] as const)
  return Object.fromEntries(entries.filter(([, amount]) => amount > 0))
}

export function addThings(things: Things, added: Things, sign: 1 | -1 = 1): Things {
  return mapThings({ ...added, ...things }, (_, key) => (things[key] ?? 0) + sign * (added[key] ?? 0))
}

export const isNothing = (things: Things): boolean => Object.keys(things).length === 0

/** One thing on an event. */
export interface Cargo {
  key: string
  /** Where it lies directly. */
  place: PlaceKey
  /** Null for a case. */
  article_id: number | null
  amount: number
  /** Of one, in kilograms; a case's is its own. */
  weight: number | null
}

export function thingsOf(cargo: Cargo[]): Things {
  const things: Things = {}
  for (const { key, amount } of cargo) things[key] = (things[key] ?? 0) + amount
  return things
}

/** As much of the cargo as is among `things`, each key once. */
export function cargoAmong(cargo: Cargo[], things: Things): Cargo[] {
  const there = thingsOf(cargo)
  return [...new Map(cargo.map((item) => [item.key, item])).values()]
    .map((item) => ({ ...item, amount: Math.min(there[item.key] ?? 0, things[item.key] ?? 0) }))
    .filter(({ amount }) => amount > 0)
}
