// A large firm. Its catalogue and stock come in through the import. Its past is written straight into the tables,
// since five million moves through the API would take hours; `rampe verify` must then agree with it.
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import Libsql from 'libsql'
import { BILLING } from '../support/billing-settings'
import { asSettings } from '../support/mail-server'
import { ADMIN, apiAs, CLI, type ServedRampe } from '../support/served-rampe'
import { addSupply } from './supply'

const DAY_MS = 86_400_000
const ARTICLES_PER_FILE = 2_500
export const PIECES_PER_ARTICLE = 10

export const sizeOf = (scale: number) => ({
  articles: 5_000 * scale,
  events: 2_000 * scale,
  shelves: 200 * scale,
})
export const pieceCode = (article: number, piece: number) => `P${article}-${piece}`

function stockList(first: number, shelves: number) {
  const rows = Array.from({ length: ARTICLES_PER_FILE * PIECES_PER_ARTICLE }, (_, row) => {
    const n = first + Math.floor(row / PIECES_PER_ARTICLE)
    return `A${n};Scheinwerfer ${n};Gruppe ${n % 40};${n % 30},5;${pieceCode(n, row % PIECES_PER_ARTICLE)};R${n % shelves};${5 + (n % 90)},50`
  })
  return Buffer.from(
    ['Inventarnummer;Bezeichnung;Kategorie;Gewicht;Einzelcode;Regal;Tagespreis', ...rows].join('\n'),
  )
}

/**
 * Nine in ten events are closed, having taken five pieces each of 25 articles out and back.
 * The others are confirmed, spread over the next 200 days, with 50 lines each.
 */
function writeEvents(file: string, { articles, events }: ReturnType<typeof sizeOf>) {
  const [now, closed] = [Date.now(), events * 0.9]
  const upTo = (count: number) =>
    `(with recursive up(n) as (select 1 union all select n + 1 from up where n < ${count}) select n from up)`
  const db = new Libsql(file)
  db.exec(`pragma cache_size = -500000; begin;
    insert into events (id, name, status, start_at, end_at, window_start, window_end, search, warehouse_id)
      select n, 'Event ' || n, iif(n <= ${closed}, 'closed', 'confirmed'), at, at + ${2 * DAY_MS}, at, at + ${2 * DAY_MS}, 'event ' || n, 1
      from (select n, ${now} + iif(n <= ${closed}, -5 - n % 1000, 1 + n % 200) * ${DAY_MS} as at from ${upTo(events)});
    insert into places (key, type, ref_id, code, holder, path, depth)
      select 'Event:' || id, 'Event', id, 'E' || id, 'Event:' || id, 'Event:' || id || '/', 0 from events;
    insert into codes (key, code, place) select code, code, key from places where type = 'Event';
    insert into event_articles (event_id, article_id, booked, packed, returned, is_closed)
      select id, 1 + (id * 37 + n * 101) % ${articles}, iif(id <= ${closed}, 5, 2), 5 * (id <= ${closed}), 5 * (id <= ${closed}), id <= ${closed}
      from events join ${upTo(50)} where n <= 25 or id > ${closed};
    insert into event_lines (event_id, article_id, amount, unit_cents)
      select event_id, article_id, booked, 1250 from event_articles;
    insert into moves (article_id, entity_id, amount, from_place, to_place, from_holder, to_holder, from_condition, to_condition,
        from_tally, to_tally, reason, user_id, request_key, happened_at, recorded_at)
      select line.article_id, piece.id, 1, iif(n = 1, place, event), iif(n = 1, event, place), iif(n = 1, holder, event), iif(n = 1, event, holder),
        'ok', 'ok', iif(n = 1, null, 'returned'), iif(n = 1, 'packed', null), iif(n = 1, 'pack', 'return'), 1, lower(hex(randomblob(16))), ${now}, ${now}
      from (select *, 'Event:' || event_id as event from event_articles where is_closed) as line
      cross join entities as piece on piece.article_id = line.article_id and piece.id % 2 = 0
      cross join places on places.key = piece.place
      cross join ${upTo(2)};
    insert into idempotency_keys (key, request_hash, answer, created_at)
      select request_key, hex(randomblob(22)), json_quote(hex(randomblob(300))), ${now} from moves where id % 12 = 0 and request_key is not null;
    commit; pragma wal_checkpoint(truncate)`)
  db.close()
}

export async function buildLargeFirm(server: ServedRampe, scale: number) {
  const size = sizeOf(scale)
  await server.createAdmin()
  const api = await apiAs(server.url, ADMIN)
  await api('PUT settings', asSettings(BILLING))
  for (let first = 1; first <= size.articles; first += ARTICLES_PER_FILE)
    await api('POST imports/articles', stockList(first, size.shelves))
  await server.stop('SIGTERM')
  writeEvents(path.join(server.dataDir, 'rampe.sqlite'), size)
  await server.start()
  await addSupply(await apiAs(server.url, ADMIN), size.articles, scale)
  await server.stop('SIGTERM')
  console.error(String(execFileSync(process.execPath, [CLI, 'verify', '--data', server.dataDir])).trim())
}
