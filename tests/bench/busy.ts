// What a scan takes in the busy firm, and how long it waits behind anything else.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { get } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { daysFromNow } from '../support/gear'
import { ADMIN, apiClient, type ServedRampe } from '../support/served-rampe'
import { countEverything, LOTS, makeBusy, openEventsOf } from './busy-firm'
import { importList } from './import'
import { figure, table } from './report'
import { peakMegabytes } from './server'
import { lineTo, startFloor, time, timeInTurns, timeOnce } from './timing'

const SCANS = 500
const STREAMS = 1_000
const count = (value: number) => value.toLocaleString('en')

async function openStreams(url: string, token: string) {
  const streams = []
  for (let n = 0; n < STREAMS; n++) {
    const request = get(`${url}/api/v1/changes`, {
      agent: false,
      headers: { authorization: `Bearer ${token}` },
    })
    const [response] = await once(
      request.on('error', () => {}),
      'response',
    )
    streams.push(response.on('error', () => {}).resume())
  }
  return () => streams.forEach((stream) => stream.destroy())
}

/** The bytes on the wire. */
async function loadReplica(send) {
  let bytes = 0
  for (let cursor = ''; cursor !== null;) {
    const page = await send(`GET replica?${new URLSearchParams({ cursor })}`, undefined, {
      'accept-encoding': 'gzip',
    })
    bytes += page.length
    const text = page[0] === 0x1f ? await promisify(gunzip)(page) : page
    // Parsing all of it would keep this process from timing its scans.
    cursor = JSON.parse(/"next":("[^"]*"|null)/.exec(String(text.subarray(-100)))[1])
  }
  return bytes
}

export async function benchBusy(server: ServedRampe, scale: number, only?: string[]) {
  const { job, request, cables } = await makeBusy(server, scale)
  const { token } = await apiClient(server.url)('POST auth/login', ADMIN)
  const [api, send, other] = [
    apiClient(server.url, token),
    lineTo(server.url, token),
    lineTo(server.url, token),
  ]
  const scan = (code: string) => async () => {
    const body = {
      code,
      direction: 'pack',
      event_id: job,
      scanned_at: new Date().toISOString(),
      heard: 'nothing',
    }
    const answer = await send('POST scans', body, { 'idempotency-key': randomBytes(16).toString('hex') })
    if (JSON.parse(answer).result !== 'done') throw new Error(`A scan was refused: ${answer}`)
  }
  const alone = scan('ALONE')
  const floor = await startFloor(server.dataDir)
  const restart = () => server.stop('SIGTERM').then(() => server.start())

  /** A scan every few milliseconds, for as long as `work` lasts. */
  async function behind(what: string, work: () => Promise<unknown>) {
    await time(20, alone)
    const { p50 } = await time(200, floor.scan)
    let [isOver, longest] = [false, 0]
    const working = timeOnce(work).finally(() => (isOver = true))
    do longest = Math.max(longest, await sleep(5).then(() => timeOnce(alone)))
    while (!isOver)
    const took = `${((await working) / 1000).toFixed(1)} s`
    figure(
      `Longest wait behind ${what} (${took}): ${longest.toFixed(0)} ms`,
      undefined,
      longest / p50,
      '× floor',
      100,
    )
  }
  async function beside(what: string, code: string, atMost?: number) {
    const timings = await timeInTurns(SCANS, { alone, other: scan(code) })
    figure(what, timings.other, timings.other.p50 / timings.alone.p50, '× one alone', atMost)
  }
  const read = (what: string, route: string) => () => behind(what, () => other(`GET ${route}`))
  const more = () => other(`POST events/${request}/cart/line`, { article_id: cables[1], action: 'add' })
  const [from, to] = daysFromNow(30, 37)

  const rows = {
    shared: () =>
      beside(
        `Scan of an article that ${count(openEventsOf(scale))} open events share`,
        'K0',
        scale === 1 ? 2 : undefined,
      ),
    lots: () => beside(`Scan of an article in ${count(LOTS)} lots`, 'SPREAD', 2),
    async streams() {
      const before = await timeInTurns(SCANS, { floor: floor.scan, alone })
      const close = await openStreams(server.url, token)
      const during = await timeInTurns(SCANS, { floor: floor.scan, alone }).finally(close)
      const ratio = ({ alone, floor }, share = 'p50') => alone[share] / floor[share]
      figure(
        `Scan with ${count(STREAMS)} live streams`,
        during.alone,
        ratio(during) / ratio(before),
        '× without',
        2,
      )
      figure('The same, by p95', undefined, ratio(during, 'p95') / ratio(before, 'p95'), '× without', 2)
    },
    async cart() {
      const timing = await time(30, more)
      const { p50 } = await time(500, floor.scan)
      figure('One more piece in a 100-line request', timing, timing.p50 / p50, '× floor', 40 * scale)
      await behind('that', more)
    },
    alternatives: read('alternatives', `events/${request}/alternatives?article_id=${cables[1]}&amount=6000`),
    search: read('a stock search', 'stock?q=werfer%2017&sort=code'),
    availability: read('all availability', `availability?from=${from}&to=${to}&per_page=5000`),
    overview: read('the dashboard', 'overview'),
    papers: read('a pick list', `events/${request}/papers/pick-list`),
    async feed() {
      const { url } = await api('POST me/calendar-feed')
      await read('the calendar feed', url.split('/api/v1/')[1])()
    },
    preview: () =>
      behind("an import's preview of 5,000 rows", () =>
        other('POST imports/articles?warehouse_id=1&dry_run=1', importList(5_000)),
      ),
    async replica() {
      let bytes = 0
      await behind("a station's first replica", async () => (bytes = await loadReplica(other)))
      figure('That replica, on the wire', undefined, bytes / 1e6, 'MB', 15)
    },
    async export() {
      for (const format of ['csv', 'xlsx']) {
        await restart()
        await read(`the article export as ${format}`, `exports/articles?format=${format}`)()
        figure('Server memory for it, peak', undefined, peakMegabytes(server.pid), 'MB', 300)
      }
    },
    async stocktake() {
      const id = await countEverything(server, api)
      await read("a whole warehouse's stocktake", `stocktakes/${id}`)()
      await behind('booking it', () =>
        other('POST stocktakes/outcome', { place: 'Warehouse:1', status: 'booked' }),
      )
    },
  }
  table(scale === 1 ? 'A busy firm' : 'A busy firm, ten times the size')
  try {
    for (const name of only ?? Object.keys(rows)) {
      if (!rows[name]) throw new Error(`--rows takes some of ${Object.keys(rows).join()}.`)
      await rows[name]()
    }
  } finally {
    floor.stop()
  }
}
