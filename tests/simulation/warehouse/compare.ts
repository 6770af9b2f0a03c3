// Holds the books, as the API and the papers show them, against reality.
import { deliveryRows, paperTables } from '../../support/papers'
import type { Shift } from './crew'
import { Counter, isFit, LOST, type Holder } from './reality'

const spotOf = (place) => (place.type === 'Container' ? place.code : place.name)

function differences(what: string, books: Counter, real: Counter) {
  const keys = [...new Set([...books.keys(), ...real.keys()])]
  return keys
    .filter((key) => books.of(key) !== real.of(key))
    .map((key) => `${what}, ${key}: ${books.of(key)} on the books, really ${real.of(key)}`)
}

function counted(entries: [string, number][]) {
  const counter = new Counter()
  for (const [key, amount] of entries) counter.add(key, amount)
  return counter
}

async function compareStock({ firm, real }: Shift) {
  const entities = (await firm.call('GET stock?per_page=500')).data
  const cases = (await firm.call('GET containers?per_page=500')).data.filter(({ code }) =>
    real.cases.has(code),
  )
  const books = entities.map(({ code, article, packable, condition, amount }) => {
    const where =
      condition === 'missing' ? LOST : !code && condition === 'defective' ? 'workshop' : spotOf(packable)
    return [
      `${code?.code ?? article.name} at ${where}${code && condition === 'defective' ? ', blocked' : ''}`,
      amount,
    ]
  })
  return differences(
    'Stock',
    counted([...books, ...cases.map(({ code, parent }) => [`${code} at ${spotOf(parent)}`, 1])]),
    counted([
      ...real.pieces.map((piece) => [
        `${piece.code} at ${piece.at}${piece.at !== LOST && !isFit(piece) ? ', blocked' : ''}`,
        1,
      ]),
      ...real.spots.flatMap((spot) =>
        [...real.lotsAt(spot)].map(([article, amount]) => [`${article} at ${spot}`, amount]),
      ),
      ...[...real.workshop].map(([article, amount]) => [`${article} at workshop`, amount]),
      ...[...real.cases].map(([box, at]) => [`${box} at ${at}`, 1]),
    ]),
  )
}

async function compareLoans({ firm, real }: Shift) {
  const loans = (await firm.call('GET loans?per_page=500')).data
  const people = real.holders.filter(({ type }) => type === 'User')
  return differences(
    'Loans',
    counted(loans.map(({ person, article, amount }) => [`${person.name} ${article.name}`, amount])),
    counted(
      people.flatMap(({ name }) =>
        [...real.contentsOf(name)].map(([article, amount]) => [`${name} ${article}`, amount]),
      ),
    ),
  )
}

async function compareHired({ firm, real }: Shift) {
  const articles = (await firm.call('GET articles')).data
  return differences(
    'Hired',
    counted(articles.map(({ name, stock }) => [name, stock.hired])),
    real.hire?.owed ?? new Counter(),
  )
}

/** Rows that begin with an amount and an article. */
const amountsIn = (rows: string[] = []) =>
  counted(
    rows.flatMap((row) =>
      [...row.matchAll(/^(\d+) \| ([A-Z]+) /g)].map(([, amount, article]) => [article, Number(amount)]),
    ),
  )

async function compareEvent({ firm }: Shift, event: Holder) {
  const { lines } = await firm.call(`GET events/${event.id}/packing-list`)
  const column = (name: string) => counted(lines.map((line) => [line.article.name, line[name]]))
  const returned = counted(
    [...event.took].map(([article, amount]) => [article, amount - event.lost.of(article)]),
  )
  const [delivery, back] = [
    await paperTables(firm, 'delivery', event),
    await paperTables(firm, 'return', event),
  ]
  const notes = await deliveryRows(firm, event)
  const saysAllIsWell = back['Was fehlt']?.[0] === 'Es fehlt nichts.'
  return [
    ...differences(`${event.name} returned`, column('returned'), returned),
    ...differences(`${event.name} missing`, column('missing'), event.lost),
    ...differences(`${event.name} delivery note`, amountsIn(delivery['']), event.took),
    ...event.trucks.flatMap((truck, index) =>
      differences(`${event.name} truck ${index + 1}`, amountsIn(notes[index]), truck),
    ),
    ...differences(`${event.name} return note`, amountsIn(back['Was fehlt']), event.lost),
    ...differences(`${event.name} damage`, amountsIn(back['Schäden']), event.damaged),
    ...(saysAllIsWell === (event.lost.size + event.damaged.size === 0)
      ? []
      : [`${event.name}: the return note is wrong about all being well.`]),
  ]
}

export async function compareBooks(shift: Shift, events: Holder[]) {
  const conflicts = (await shift.firm.call('GET conflicts')).data
  const problems = [
    ...(await compareStock(shift)),
    ...(await compareLoans(shift)),
    ...(await compareHired(shift)),
    ...conflicts.map(({ body }) => `A conflict: ${JSON.stringify(body)}`),
  ]
  for (const event of events) problems.push(...(await compareEvent(shift, event)))
  return problems
}
