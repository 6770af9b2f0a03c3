import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Agent, request } from 'node:http'
import path from 'node:path'

export interface Timing {
  p50: number
  p95: number
}

export function percentiles(times: number[]): Timing {
  const sorted = [...times].sort((a, b) => a - b)
  const at = (share: number) => sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]
  return { p50: at(0.5), p95: at(0.95) }
}

export async function timeOnce(work: () => Promise<unknown>) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** One after another. The first fifth warms up, and is not counted. */
export async function time(count: number, work: (round: number) => Promise<unknown>) {
  const times = []
  for (let round = 0; round < count; round++) times.push(await timeOnce(() => work(round)))
  return percentiles(times.slice(Math.ceil(count / 5)))
}

/** One kept-alive connection with the plainest client there is, so that the time is the server's. */
export function lineTo(url: string, token = '') {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  return (route: string, body?: unknown, headers = {}) =>
    new Promise<Buffer>((resolve, reject) => {
      const [method, address] = route.split(' ')
      const all = { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers }
      request(`${url}/api/v1/${address}`, { method, agent, headers: all }, (response) => {
        const chunks = []
        response.on('data', (chunk) => chunks.push(chunk))
        response.on('end', () => {
          const answer = Buffer.concat(chunks)
          if (response.statusCode === 200) resolve(answer)
          else reject(new Error(`${route} answered ${response.statusCode}: ${answer}`))
        })
      })
        .on('error', reject)
        .end(body instanceof Uint8Array ? body : JSON.stringify(body))
    })
}

export async function startFloor(folder: string) {
  const server = spawn(process.execPath, [
    'tests/bench/floor-server.mjs',
    path.join(folder, `floor-${Date.now()}.sqlite`),
  ])
  const send = lineTo(String((await once(server.stdout, 'data'))[0]).trim())
  return {
    scan: (round: number) => send('POST scans', { code: `P${round}`, direction: 'pack', event_id: 1 }),
    stop: () => server.kill(),
  }
}

/** Times several things in short turns, so that whatever else the machine does weighs on all alike. */
export async function timeInTurns<Name extends string>(
  count: number,
  works: Record<Name, (round: number) => Promise<unknown>>,
) {
  const turn = Math.min(20, Math.ceil(count / 10))
  const entries = Object.entries<(round: number) => Promise<unknown>>(works)
  const times = entries.map((): number[] => [])
  for (let first = 0; first < count; first += turn)
    for (const [index, [, work]] of entries.entries())
      for (let round = first; round < first + turn; round++)
        times[index].push(await timeOnce(() => work(round)))
  const timings = entries.map(([name], index) => [
    name,
    percentiles(times[index].slice(Math.ceil(count / 5))),
  ])
  return Object.fromEntries(timings) as Record<Name, Timing>
}
