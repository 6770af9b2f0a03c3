// On a release's stored database: an outbox with every route that the desk queues, and a key for every route that takes one.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { routes } from '@shared/api/api'
import type { Route } from '@shared/api/route'
import type { Station } from '@renderer/station/station'
import { startServer } from '@server/app/start-server'
import { sqliteFile } from '@server/base/db/database'
import { daysFromNow, from, to } from '../gear'
import { dumpIndexedDb } from '../indexed-db-dump'
import { apiClient } from '../served-rampe'
import { openStation, settle, transportTo } from '../station'

const STATION_ID = 'every-route'

function queuedRoutes() {
  const files = readdirSync('src/renderer', { recursive: true }).filter((file) =>
    /\.tsx?$/.test(String(file)),
  )
  const source = files.map((file) => readFileSync(`src/renderer/${file}`, 'utf8')).join('\n')
  const requested = [...source.matchAll(/\.(?:request|book)\(\s*'([A-Z]+ [^']+)'/g)].map((match) => match[1])
  return [...new Set(['POST scans', ...requested])].sort()
}

function requireAll(wanted: string[], requests: { route: string }[]) {
  const lacking = wanted.filter((route) => !requests.some((request) => request.route === route))
  if (lacking.length > 0) throw new Error(`Add a request to queue-every-route.ts for: ${lacking.join(', ')}`)
}

/** Each request as the desk makes it, with an effect of each kind. */
async function workOffline(station: Station, eventId: number, now: number) {
  const { stock } = station
  const [lamp, cable] = ['LAMPE', 'KABEL'].map((code) => stock.subjectOf(code).article)
  const { id, condition, inspection_result, inspection_due_at } = stock.subjectOf('P2').piece
  const place = stock.subjectOf('R1').place.key
  const box = [...stock.places.values()].find(
    ({ packable_to_events, parent }) => packable_to_events && stock.places.get(parent)?.is_shelf,
  )
  const [event, inBox] = [{ id: eventId }, { id: Number(box.key.split(':')[1]) }]
  const at = new Date(now).toISOString()
  const post = (route: string, body: object, effect = null, params?: object) =>
    station.request(`POST ${route}`, { params, body }, effect)

  await station.undo((await station.scan({ code: 'P2', direction: 'pack', event_id: eventId })).booking)
  await station.scan({ code: 'K1', direction: 'label', article_id: cable.id })
  const owner = { article_id: cable.id }
  await post('codes', { code: '4006381333931', ...owner }, { kind: 'code', code: '4006381333931', owner })

  const inspection = { code: 'P2', inspected_on: at.slice(0, 10), inspector: 'Elektro Ohm', note: '' }
  const failed = { kind: 'piece', id, change: { condition: 'defective', inspection_result: 'failed' } }
  await post('inspections', { key: 'first', ...inspection, result: 'failed' }, failed)
  const change = { condition, inspection_result, inspection_due_at }
  await post('inspections/withdrawals', { key: 'first' }, { kind: 'piece', id, change })
  await post('inspections', { key: 'second', ...inspection, result: 'passed', earth_ohms: 0.2 })

  const { key } = await station.scan({ code: 'KABEL', direction: 'defect' })
  await post('workshop/descriptions', { scan_key: key, note: 'Stecker lose', photo: null })
  const lots = stock.articles.get(cable.id).lots.filter((lot) => lot.condition === 'ok')
  await post('workshop/write-offs', { code: 'KABEL' }, { kind: 'article', id: cable.id, change: { lots } })

  const set = { set_contents: [{ article_id: cable.id, amount: 2 }] }
  await post('containers/{id}/set-contents', set, { kind: 'place', key: box.key, change: set }, inBox)
  const effects = [
    { kind: 'steps', steps: [] },
    { kind: 'place', key: box.key, change: { unchecked: false } },
  ]
  await post('containers/{id}/check', { unseen: [], checked_at: at }, { kind: 'all', effects }, inBox)

  await post('stocktakes', { place, begun_at: at })
  await post('stocktakes/counts', { key: 'slip', place, code: 'KABEL', amount: 70, counted_at: at })
  await post('stocktakes/withdrawals', { place, key: 'slip' })
  await post('stocktakes/counts', { key: 'count', place, code: 'KABEL', amount: 7, counted_at: at })
  await post('stocktakes/outcome', { place, status: 'paused' })

  await post(
    'events/{id}/replace',
    { article_id: lamp.id, replacement_id: cable.id, allow_shortage: true },
    { kind: 'replace', eventId, articleId: lamp.id, replacementId: cable.id, amount: 2 },
    event,
  )
  await station.scan({ code: 'KABEL', direction: 'pack', event_id: eventId, amount: 3 })
  const trip = { code: 'RPCMDRUN1', name: 'Bus' }
  await post('events/{id}/trips', trip, { kind: 'trip', eventId, trip }, event)
  await station.scan({ code: 'KABEL', direction: 'load', event_id: eventId, trip_code: trip.code })
  const departure = { kind: 'departure', eventId, tripCode: trip.code }
  await post('events/{id}/status', { status: 'shipping' }, departure, event)
  await post('events/{id}/departures', {}, { ...departure, tripCode: null }, event)
  await post('events/{id}/site-counts', { found: 1, lacking: [], lacking_cases: [] }, null, event)
  const shown = { title: '', number: null, lines: [], cases: [], lacking: [], damage: [], terms: '' }
  const signing = { kind: 'delivery', trip_code: trip.code, name: 'Roth', strokes: [[[1, 1]]], shown }
  await post('events/{id}/signatures', signing, { ...departure, kind: 'signature', name: 'Roth' }, event)
}

/** The routes that take a key and that no desk queues. A refusal is stored under its key like any answer. */
function otherRequests(station: Station, eventId: number) {
  const { id } = station.stock.subjectOf('KABEL').article
  const shelf = {
    type: 'Container',
    id: Number(station.stock.subjectOf('R1').place.key.split(':')[1]),
  } as const
  const warehouse = { type: 'Warehouse', id: 1 } as const
  const failed = { request_key: 'failed', route: 'POST codes', params: {}, body: { code: 'X' }, msg: 'Nein' }
  const run = { container_type_id: 1, parent_type: 'Warehouse', parent_id: 1, amount: 2 }
  return [
    ['events/{id}/cart/line', { article_id: id, action: 'add' }, { id: eventId }],
    ['containers/{id}/move', to(warehouse), { id: shelf.id }],
    ['containers/{id}/check', { unseen: [{ article_id: id, amount: 1 }] }, { id: shelf.id }],
    ['conflicts', { ...failed, happened_at: daysFromNow(0)[0] }],
    ['articles/{id}/stock', { ...to(shelf), amount: 5 }, { id }],
    ['articles/{id}/number', { ...from(shelf), amount: 1 }, { id }],
    ['move', { ...to(warehouse), ...from(shelf), article_id: id }],
    ['write-offs', { article_id: id, ...from(shelf) }],
    ['moves/{id}/undo', undefined, { id: 1 }],
    ['containers/run', run],
  ].map(([route, body, params], n) => ({
    route: `POST ${route}`,
    params,
    body,
    idempotencyKey: `other-${n}`,
  }))
}

export async function queueEveryRoute(folder: string) {
  const { now, admin, station: left } = JSON.parse(readFileSync(`${folder}/release.json`, 'utf8'))
  const dataDir = mkdtempSync(path.join(tmpdir(), 'rampe-release-'))
  writeFileSync(sqliteFile(dataDir), gunzipSync(readFileSync(`${folder}/rampe.sqlite.gz`)))
  const server = await startServer({
    dataDir,
    host: '127.0.0.1',
    port: 0,
    buildDir: 'out/server',
    now: () => now,
  })
  try {
    const { token } = await apiClient(server.url)('POST auth/login', admin)
    const reach = transportTo(server, () => token, STATION_ID)
    const requests = []
    let isOnline = true
    const transport = async (route, options) => {
      if (!isOnline) throw new Error('Offline')
      const { params, body, idempotencyKey } = options
      if (!idempotencyKey) return reach(route, options)
      const answer = await reach(route, options).catch((error) => error.body)
      requests.push({ route, params, body, idempotencyKey, answer })
      return answer
    }
    const station = await openStation({ stationId: STATION_ID, transport, epoch: left.epoch })
    await settle(station)
    isOnline = false
    await workOffline(station, left.event_id, now)
    const database = await dumpIndexedDb(`rampe-${STATION_ID}`)
    const queued = queuedRoutes()
    requireAll(queued, await station.store.entries('unsent'))

    isOnline = true
    await settle(station)
    const refused = requests.filter(
      ({ answer }) => answer.error || (answer.direction && answer.result !== 'done'),
    )
    if (refused.length > 0) throw new Error(`The outbox was refused: ${JSON.stringify(refused)}`)
    const { lines } = await apiClient(server.url, token)(`GET events/${left.event_id}/packing-list`)
    for (const { route, ...options } of otherRequests(station, left.event_id))
      await transport(route, { ...options, headers: { 'x-epoch': String(left.epoch) } })
    station.close()
    requireAll(
      Object.keys(routes).filter((key) => (routes[key] as Route).idempotent),
      requests,
    )
    const keys = await server.app.db
      .selectFrom('idempotency_keys')
      .selectAll()
      .where(
        'key',
        'in',
        requests.map((request) => request.idempotencyKey),
      )
      .execute()
    return { outbox: { stationId: STATION_ID, queued, lines, database }, keys: { requests, rows: keys } }
  } finally {
    await server.stop()
    rmSync(dataDir, { recursive: true, force: true })
  }
}
