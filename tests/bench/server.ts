// What the server takes for its hot requests, in a large firm.
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { daysFromNow, to } from '../support/gear'
import { ADMIN, apiClient, type ServedRampe } from '../support/served-rampe'
import { pieceCode, PIECES_PER_ARTICLE, sizeOf } from './large-firm'
import { lineTo, percentiles, startFloor, time, timeInTurns, timeOnce } from './timing'

const JOB_LINES = 500
const JOB_PIECES = JOB_LINES * PIECES_PER_ARTICLE
const SECTIONS = ['Licht', 'Ton', 'Video', 'Bühne', 'Strom']
const STATIONS = 20

/** An event of 500 lines in five sections, from all over the catalogue, and the codes of its pieces. */
export async function bookJob(api, scale: number, offset = 0) {
  const step = sizeOf(scale).articles / JOB_LINES
  const ids = Array.from({ length: JOB_LINES }, (_, line) => 1 + offset + line * step)
  const [start_at, end_at] = daysFromNow(0.1, 0.9)
  const event = await api('POST events', { name: 'Festival', start_at, end_at })
  const sections = []
  for (const name of SECTIONS) sections.push(await api(`POST events/${event.id}/sections`, { name }))
  for (const [line, article_id] of ids.entries()) {
    const section_id = sections[line % sections.length].id
    await api(`POST events/${event.id}/lines`, { article_id, amount: PIECES_PER_ARTICLE, section_id })
  }
  await api(`POST events/${event.id}/status`, { status: 'confirmed', allow_shortage: true })
  const codes = Array.from({ length: JOB_PIECES }, (_, n) =>
    pieceCode(ids[n % JOB_LINES], Math.floor(n / JOB_LINES)),
  )
  return { event, ids, codes }
}

/** Scans as a station sends them, each of a piece that is still to pack. */
export async function packer(api, scale: number, offset: number) {
  const { event, codes } = await bookJob(api, scale, offset)
  const scan = async (send) => {
    const body = {
      code: codes.pop(),
      direction: 'pack',
      event_id: event.id,
      scanned_at: new Date().toISOString(),
      heard: 'nothing',
    }
    const answer = await send('POST scans', body, {
      'idempotency-key': randomBytes(16).toString('hex'),
      'x-station-id': 'bench',
    })
    if (JSON.parse(answer).result !== 'done') throw new Error(`A scan was refused: ${answer}`)
  }
  return Object.assign(scan, { codes })
}

async function timeCaseMove(api, send, scale: number) {
  const type = await api('POST containertypes', { name: 'Rack', packable_to_events: true })
  const shelf = (await api('POST search', { string: 'R1' })).packable
  const box = await api('POST containers', {
    container_type_id: type.id,
    parent_type: 'Container',
    parent_id: shelf.id,
  })
  const { event, ids } = await bookJob(api, scale, 9)
  for (const id of ids.slice(0, 50)) {
    for (let n = 0; n < PIECES_PER_ARTICLE; n++) {
      await api('POST scans', {
        code: pieceCode(id, n),
        direction: 'move',
        ...to({ type: 'Container', id: box.id }),
      })
    }
  }
  return time(200, (round) =>
    send(`POST containers/${box.id}/move`, to(round % 2 ? shelf : { type: 'Event', id: event.id })),
  )
}

/** Scans per second. */
async function throughput(scan, lines) {
  const count = 2_000
  const ms = await timeOnce(() =>
    Promise.all(lines.map((send) => time(count / lines.length, () => scan(send)))),
  )
  return (count / ms) * 1000
}

/** A scan every few milliseconds for as long as `work` lasts, so that the scans span all of it. */
async function timeScansDuring(work: () => Promise<unknown>, scan, send) {
  let isOver = false
  const working = work().finally(() => (isOver = true))
  const times = []
  while (!isOver && scan.codes.length > 0) {
    times.push(await timeOnce(() => scan(send)))
    await new Promise((resolve) => setTimeout(resolve, 10))
  }
  await working
  return percentiles(times)
}

/** The most that the process has held, worker included. Only Linux tells. */
export function peakMegabytes(pid: number) {
  return process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024
    : NaN
}

export async function benchServer(server: ServedRampe, scale: number) {
  const { token } = await apiClient(server.url)('POST auth/login', ADMIN)
  const [api, send] = [apiClient(server.url, token), lineTo(server.url, token)]
  const { articles } = sizeOf(scale)
  const anyArticle = (round: number) => 1 + ((round * 7_919) % articles)
  const [from, until] = daysFromNow(30, 37)
  const week = `GET availability?from=${from}&to=${until}`
  const fifty = (round: number) => Array.from({ length: 50 }, (_, n) => anyArticle(round * 50 + n)).join()
  const scan = await packer(api, scale, 0)

  const floor = await startFloor(server.dataDir)
  const timings = {
    ...(await timeInTurns(4_000, { floor: floor.scan, scan: () => scan(send) }).finally(floor.stop)),
    search: await time(4_000, (round) =>
      send('POST search', { string: pieceCode(anyArticle(round), round % PIECES_PER_ARTICLE) }),
    ),
    articles: await time(500, () => send('GET articles?per_page=25')),
    events: await time(500, () => send('GET events?per_page=25')),
    stock: await time(200, () => send('GET stock?per_page=25')),
    moves: await time(200, () => send('GET moves?per_page=25')),
    fifty: await time(500, (round) => send(`${week}&article_id=${fifty(round)}`)),
    all: await time(30, () => send(`${week}&per_page=5000`)),
    fiftyHere: await time(500, (round) => send(`${week}&warehouse_id=1&article_id=${fifty(round)}`)),
    allHere: await time(30, () => send(`${week}&warehouse_id=1&per_page=5000`)),
    caseMove: await timeCaseMove(api, send, scale),
  }
  const busy = await packer(api, scale, 1)
  const alone = await throughput(busy, [send])
  const together = await throughput(
    busy,
    Array.from({ length: STATIONS }, () => lineTo(server.url, token)),
  )
  const megabytes = peakMegabytes(server.pid)

  const beside = await packer(api, scale, 2)
  const template = await api('POST qr_code_templates', { name: 'Etikett', width: 57, height: 32 })
  const order = { template_id: template.id, article_ids: Array.from({ length: 5_000 }, (_, n) => n + 1) }
  const other = lineTo(server.url, token)
  const during = {
    rest: await timeScansDuring(() => new Promise((resolve) => setTimeout(resolve, 5_000)), beside, send),
    labels: await timeScansDuring(() => other('POST labels/pdf', order), beside, send),
    backup: await timeScansDuring(() => other('POST backups'), await packer(api, scale, 3), send),
  }
  return { ...timings, alone, together, megabytes, during, megabytesAtMost: peakMegabytes(server.pid) }
}
