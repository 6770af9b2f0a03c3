// The large firm as a real one is booked: every job takes the same cables, and much of the stock has no code.
import path from 'node:path'
import Libsql from 'libsql'
import { daysFromNow } from '../support/gear'
import { ADMIN, apiAs, type ServedRampe } from '../support/served-rampe'
import { sizeOf } from './large-firm'

const DAY_MS = 86_400_000
export const CABLES = 100
export const LOTS = 1_900
export const openEventsOf = (scale: number) => 200 * scale

function stockList(scale: number) {
  const { articles, shelves } = sizeOf(scale)
  const rows = (count: number, row: (n: number) => string) => Array.from({ length: count }, (_, n) => row(n))
  const lines = [
    'Inventarnummer;Bezeichnung;Kategorie;Menge;Regal',
    ...rows(CABLES, (n) => `K${n};Kabel ${n};Kabel;5000;R${n}`),
    'ALONE;Klebeband;Zubehör;50000;R1',
    ...rows(LOTS, (n) => `SPREAD;Schäkel;Zubehör;${5 + (n % 20)};F${n}`),
    ...rows(articles / 2, (n) => `U${n};Schelle ${n};Zubehör;${1 + (n % 50)};R${n % shelves}`),
  ]
  return Buffer.from(lines.join('\n'))
}

function inDatabase(server: ServedRampe, statements: string) {
  const db = new Libsql(path.join(server.dataDir, 'rampe.sqlite'))
  db.exec(
    `pragma busy_timeout = 60000; begin immediate; ${statements}; commit; pragma wal_checkpoint(truncate)`,
  )
  db.close()
}

/** Each open event, one starting on each of the next 200 days, also books ten of each cable. */
export async function makeBusy(server: ServedRampe, scale: number) {
  const api = await apiAs(server.url, ADMIN)
  await api('POST imports/articles?warehouse_id=1', stockList(scale))
  const start = `${Date.now()} + (1 + id % 200) * ${DAY_MS}`
  inDatabase(
    server,
    `update events set start_at = ${start}, window_start = ${start}, end_at = ${start} + ${2 * DAY_MS},
      window_end = ${start} + ${2 * DAY_MS} where status = 'confirmed';
    insert into event_articles (event_id, article_id, booked, reserved_revision)
      select events.id, articles.id, 10, events.id from events, articles where status = 'confirmed' and code like 'K%';
    insert into event_lines (event_id, article_id, amount, position, unit_cents)
      select events.id, articles.id, 10, articles.id, 150
      from events, articles where status = 'confirmed' and code like 'K%'`,
  )
  const idOf = async (string: string) => (await api('POST search', { string })).article.id
  const cables = []
  for (let n = 0; n < CABLES; n++) cables.push(await idOf(`K${n}`))

  async function book(days: number, status: string, lines: [number, number][]) {
    const [start_at, end_at] = daysFromNow(days, days + 2)
    const { id } = await api('POST events', { name: 'Stadtfest', start_at, end_at })
    await api(`PUT events/${id}/cart`, {
      lines: lines.map(([article_id, amount]) => ({ article_id, amount })),
    })
    await api(`POST events/${id}/status`, { status })
    return id
  }
  return {
    cables,
    job: await book(1, 'confirmed', [
      [cables[0], 2_000],
      [await idOf('ALONE'), 50_000],
      [await idOf('SPREAD'), 2_000],
    ]),
    request: await book(
      30,
      'requested',
      cables.map((id) => [id, 5]),
    ),
  }
}

/** A stocktake of the whole warehouse, in which every shelf has been counted and one piece in a thousand not seen. */
export async function countEverything(server: ServedRampe, api) {
  const { id } = await api('POST stocktakes', { place: 'Warehouse:1' })
  inDatabase(
    server,
    `insert into stocktake_places (stocktake_id, place, begun_at)
      select ${id}, key, ${Date.now()} from places where parent = 'Warehouse:1';
    insert into stocktake_counts (key, stocktake_id, place, article_id, entity_id, amount, counted_at)
      select id, ${id}, place, article_id, iif(code is null, null, id), amount, ${Date.now() + 1} from entities
      where place like 'Container:%' and id % 1000 <> 0`,
  )
  return id
}
