// Not `fetch`, with which a delivery takes as long as a scan, on the thread that scans wait for.
import http from 'node:http'
import https from 'node:https'
import { LIMITS } from '@shared/limits'

/** Most servers close an idle connection after five seconds or more, and nothing may be sent into one that closes. */
const KEPT_OPEN = { keepAlive: true, timeout: 4_000 }
const PLAIN = { client: http, agent: new http.Agent(KEPT_OPEN) }
const ENCRYPTED = { client: https, agent: new https.Agent(KEPT_OPEN) }

/** Mail servers, printers and the like, which might act on a request: fetch.spec.whatwg.org/#port-blocking */
const BAD_PORTS = new Set([
  1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104,
  109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515,
  526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049,
  3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
])

/** The answer's status, or why none came. It follows no redirect. */
export async function postText(
  url: URL,
  headers: http.OutgoingHttpHeaders,
  body: string,
  stop?: AbortSignal,
): Promise<number | string> {
  if (BAD_PORTS.has(Number(url.port))) return 'bad port'
  const { client, agent } = url.protocol === 'https:' ? ENCRYPTED : PLAIN
  const request = client.request(url, { method: 'POST', headers, agent })
  let outcome: number | string | undefined
  const giveUp = (): void => {
    outcome ??= 'timeout'
    request.destroy()
  }
  const timer = setTimeout(giveUp, LIMITS.webhookSeconds * 1_000)
  stop?.addEventListener('abort', giveUp)
  request.on('error', (error: NodeJS.ErrnoException) => (outcome ??= error.code ?? error.message))
  request.on('response', (response) => {
    outcome ??= response.statusCode
    // An answer that came whole leaves its connection to the next request. The rest of any other is not awaited.
    response.resume()
    setImmediate(() => response.complete || request.destroy())
  })
  await new Promise((resolve) => request.on('close', resolve).end(body))
  clearTimeout(timer)
  stop?.removeEventListener('abort', giveUp)
  // The receiver may have closed a kept connection just then. Should it get the message twice, the id tells it.
  if (request.reusedSocket && (outcome === 'ECONNRESET' || outcome === 'EPIPE') && !stop?.aborted)
    return postText(url, headers, body, stop)
  return outcome ?? 'closed'
}
