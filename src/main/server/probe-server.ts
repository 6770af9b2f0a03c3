import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { json } from 'node:stream/consumers'
import { TLSSocket } from 'node:tls'
import { z } from 'zod'
import type { ServerProbe } from '@shared/bridge/types'

const PATIENCE_MS = 5_000
const meta = z.object({ instance_id: z.string(), api_level: z.number() })

/** Asks an address whether it is a Rampe server. Nothing secret is sent, so any certificate may answer. */
export async function probeServer(url: string, pinned: string | null): Promise<ServerProbe> {
  try {
    const request = (new URL(url).protocol === 'https:' ? https : http).get(`${url}/api/v1/meta`, {
      agent: false,
      rejectUnauthorized: false,
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
    const [response] = (await once(request, 'response')) as [IncomingMessage]
    request.on('error', () => response.destroy())
    const { socket } = response
    const fingerprint =
      socket instanceof TLSSocket && !socket.authorized ? socket.getPeerCertificate().fingerprint256 : null
    if (!meta.safeParse(await json(response).catch(() => null)).success) return { result: 'not_rampe' }
    return fingerprint && fingerprint !== pinned ? { result: 'untrusted', fingerprint } : { result: 'ok' }
  } catch (error) {
    return { result: 'unreachable', message: (error as NodeJS.ErrnoException).code ?? String(error) }
  }
}
