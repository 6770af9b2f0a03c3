// On a release's stored database: an outbox with every route that the desk queues, and a key for every route that takes one.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { routes } from '@shared/api/api'
import { QUEUED_ROUTES } from '@shared/api/queued'
import type { Route } from '@shared/api/route'
import type { Station } from '@renderer/station/station'
import { startServer } from '@server/app/start-server'
import { sqliteFile } from '@server/base/db/database'
import { dumpIndexedDb } from '../indexed-db-dump'
import { apiClient } from '../served-rampe'
import { openStation, settle, transportTo } from '../station'
import { keyedRequests } from './keyed-requests'

const STATION_ID = 'every-route'

function requireAll(wanted: string[], requests: { route: string }[]) {
  const lacking = wanted.filter((route) => !requests.some((request) => request.route === route))
  if (lacking.length > 0)
    throw new Error(`Add a request that is stored under its key for: ${lacking.join(', ')}`)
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
  await post('events/{id}/section-cases', { container_id: inBox.id, section_id: null }, null, event)
  await post('events/{id}/changes-seen', { articles: [{ article_id: cable.id, booked: 6 }] }, null, event)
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

/** The sub-hire is the one that `make-release.ts` ordered. */
async function hireOffline(station: Station) {
  const { id: article_id, hires } = station.stock.subjectOf('STATIV').article
  const post = (what: string, body: object) =>
    station.request(`POST subhires/{id}/${what}`, { params: { id: hires[0].subhire_id }, body }, null)
  await post('receipts', { article_id, amount: 2 })
  await post('returns', { article_id, amount: 2 })
  await post('status', { status: 'returned' })
}

export async function queueEveryRoute(folder: string) {
  const { now, admin, station: left } = JSON.parse(readFileSync(`${folder}/release.json`, 'utf8'))
  const dataDir = mkdtempSync(path.join(tmpdir(), 'rampe-release-'))
  writeFileSync(sqliteFile(dataDir), gunzipSync(readFileSync(`${folder}/rampe.sqlite.gz`)))
  const server = await startServer({
    dataDir,
    host: '127.0.0.1',
    port: 0,
    buildDir: path.resolve('out/server'),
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
    await hireOffline(station)
    const database = await dumpIndexedDb(`rampe-${STATION_ID}`)
    const queued = [...QUEUED_ROUTES].sort()
    requireAll(queued, await station.store.entries('unsent'))

    isOnline = true
    await settle(station)
    const refused = requests.filter(
      ({ answer }) => answer.error || (answer.direction && answer.result !== 'done'),
    )
    if (refused.length > 0) throw new Error(`The outbox was refused: ${JSON.stringify(refused)}`)
    const call = apiClient(server.url, token)
    const { lines } = await call(`GET events/${left.event_id}/packing-list`)
    for (const { route, ...options } of await keyedRequests(call, station, left.event_id))
      await transport(route, { ...options, headers: { 'x-epoch': String(left.epoch) } })
    station.close()
    const keys = await server.app.db
      .selectFrom('idempotency_keys')
      .selectAll()
      .where(
        'key',
        'in',
        requests.map((request) => request.idempotencyKey),
      )
      .execute()
    requireAll(
      Object.keys(routes).filter((key) => (routes[key] as Route).idempotent),
      requests.filter(({ idempotencyKey }) => keys.some(({ key }) => key === idempotencyKey)),
    )
    return { outbox: { stationId: STATION_ID, queued, lines, database }, keys: { requests, rows: keys } }
  } finally {
    await server.stop()
    rmSync(dataDir, { recursive: true, force: true })
  }
}
