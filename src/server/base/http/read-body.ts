import type { IncomingMessage } from 'node:http'
import { ApiError } from '../errors'

const tooLarge = (maxBytes: number): ApiError =>
  new ApiError(413, { key: 'errors:too_large', params: { megabytes: Math.floor(maxBytes / 1_000_000) } })
const incomplete = (): ApiError => new ApiError(400, { key: 'errors:incomplete_body' })

/** Stops at the limit instead of reading a huge body first. */
export function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > maxBytes) return reject(tooLarge(maxBytes))
    const chunks: Buffer[] = []
    let size = 0
    request.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size <= maxBytes) chunks.push(chunk)
      else reject(tooLarge(maxBytes))
    })
    request.on('end', () => resolve(Buffer.concat(chunks)))
    request.on('error', () => reject(incomplete()))
  })
}

export async function* streamBody(request: IncomingMessage, maxBytes: number): AsyncGenerator<Buffer> {
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(maxBytes)
  let size = 0
  try {
    // Should the reader give up, the connection is still needed to say why.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length
      if (size > maxBytes) break
      yield chunk
    }
  } catch {
    throw incomplete()
  }
  if (size > maxBytes) throw tooLarge(maxBytes)
}
