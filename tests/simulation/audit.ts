// An independent model. It shares no code with Rampe, and reads only what the API shows to anyone of the crew.
import type { Api } from '../support/served-rampe'
import type { Care } from './care'

/** What a person at a station was told. A scan that a crash cut short is `nothing`. */
export interface Heard {
  key: string
  result: string
  /** The pieces that it stands for; a case is 1. */
  amount: number
  isUndone?: boolean
}

async function readAll(api: Api, list: string) {
  const rows = []
  for (let page = 1; ; page++) {
    const { data } = await api(`GET ${list}${list.includes('?') ? '&' : '?'}per_page=500&page=${page}`)
    if (data.length === 0) return rows.sort((a, b) => a.id - b.id)
    rows.push(...data)
  }
}

const placeOf = (place) => place && `${place.type} ${place.id}`
const add = (counts: Map<unknown, number>, key: unknown, amount: number) =>
  counts.set(key, (counts.get(key) ?? 0) + amount)
const firstKey = (key: string) => key.split('#')[0]

/** Follows every piece and case through the ledger, and compares where they end up with the stock list. */
function* auditStock(moves, stock, atFirst: Map<number, number>) {
  const totals = new Map(atFirst)
  const counts = new Map<string, number>()
  for (const { id, container, entity_id, article, from, to, amount, reason } of moves) {
    if (['write_off', 'correction'].includes(reason) && !(from && to))
      add(totals, article.id, to ? amount : -amount)
    const thing = container
      ? `case ${container.id}`
      : entity_id
        ? `piece ${entity_id}`
        : `article ${article.id}`
    if (to) add(counts, `${thing} in ${placeOf(to)}`, amount)
    if (from) add(counts, `${thing} in ${placeOf(from)}`, -amount)
    if (from && counts.get(`${thing} in ${placeOf(from)}`) < 0)
      yield `Move ${id} takes ${thing} from where it is not.`
  }
  const found = new Map<number, number>()
  for (const { id, code, article_id, packable, amount } of stock) {
    add(found, article_id, amount)
    add(counts, `${code ? `piece ${id}` : `article ${article_id}`} in ${placeOf(packable)}`, -amount)
    if (code && (amount !== 1 || !packable)) yield `Piece ${code.code} has not exactly one place.`
  }
  for (const [name, rest] of counts)
    if (rest !== 0 && !name.startsWith('case')) yield `Ledger and stock differ by ${rest} for ${name}.`
  for (const [id, total] of totals)
    if (found.get(id) !== total) yield `Article ${id} has ${found.get(id)} pieces, not ${total}.`
}

function* auditScans(heard: Heard[], moves, conflicts) {
  const undoneIds = new Set(moves.map((move) => move.undoes_id))
  const [booked, standing, filed] = [new Map(), new Map(), new Map()]
  for (const { id, request_key, undoes_id, to, amount } of moves) {
    if (!request_key || undoes_id || !to) continue
    add(booked, firstKey(request_key), amount)
    if (!undoneIds.has(id)) add(standing, firstKey(request_key), amount)
  }
  // One that only waited for an earlier scan has been booked by itself.
  for (const { request_key, outcome } of conflicts)
    if (outcome !== 'applied') add(filed, firstKey(request_key), 1)
  const failedUndos = new Set(conflicts.map((conflict) => conflict.body.scan_key))

  for (const { key, result, amount, isUndone } of heard) {
    const inLedger = (standing.get(key) ?? 0) / amount
    const inConflicts = filed.get(key) ?? 0
    const story = `Scan ${key}, heard as ${result}, is ${inLedger} times in the ledger and ${inConflicts} times a conflict.`
    if ((booked.get(key) ?? 0) > amount || ![0, 1].includes(inLedger + inConflicts)) yield story
    else if (isUndone && inLedger > 0 && !failedUndos.has(key)) yield `${story} It was undone.`
    else if (isUndone && !booked.has(key) && inConflicts === 0)
      yield `${story} Its undo has nothing to cancel.`
    else if (result === 'done' && !isUndone && inLedger + inConflicts !== 1) yield story
    // "It is already there" stays true if the server has to put it there first.
    else if (!['done', 'duplicate', 'not_out', 'nothing'].includes(result) && inLedger > 0) yield story
  }
}

/** Each inspection and write-off that was heard as done is on record once, or is a conflict. */
async function auditCare(api: Api, care: Care, moves, stock, conflicts) {
  const keys = new Map<string, number>()
  for (const { id } of stock.filter(({ code }) => code))
    for (const { key } of (await api(`GET stock/${id}/inspections`)).data) add(keys, key, 1)
  for (const { route, body } of conflicts) if (route === 'POST inspections') add(keys, body.key, 1)
  const problems = care.inspectionKeys
    .filter((key) => keys.get(key) !== 1)
    .map((key) => `Inspection ${key} is ${keys.get(key) ?? 0} times on record.`)
  const writeOffs = [
    ...moves.filter(({ reason }) => reason === 'write_off'),
    ...conflicts.filter(({ route }) => route === 'POST workshop/write-offs'),
  ]
  if (writeOffs.length !== care.writeOffs)
    problems.push(`${care.writeOffs} write-offs were heard, and ${writeOffs.length} are on record.`)
  return problems
}

export async function audit(api: Api, heard: Heard[], totals: Map<number, number>, care: Care) {
  const stock = await readAll(api, 'stock')
  const moves = await readAll(api, 'moves')
  const conflicts = [...(await readAll(api, 'conflicts')), ...(await readAll(api, 'conflicts?settled=1'))]
  const problems = [
    ...auditStock(moves, stock, totals),
    ...(await auditCare(api, care, moves, stock, conflicts)),
    ...auditScans(heard, moves, conflicts),
  ]
  const reasons = new Map<string, number>()
  for (const { reason } of moves) add(reasons, reason, 1)
  return { problems, reasons: Object.fromEntries(reasons), moves: moves.length, conflicts: conflicts.length }
}
