// The real station, with its outbox and its copy, in Node. IndexedDB is the in-memory one.
import 'fake-indexeddb/auto'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { ApiError } from '@renderer/api/transport/api-error'
import { Station, type StationOptions } from '@renderer/station/station'

/** Reaches a server as the app's own client does, but not with `fetch`, which would take a fifth of a simulation's time. */
export function transportTo(server: { url: string }, token: () => string, stationId: string) {
  return async (
    route: string,
    { params = {}, query, body, idempotencyKey, headers }: Record<string, never>,
  ) => {
    const [method, path] = route.replace(/\{(\w+)\}/g, (_, name) => params[name]).split(' ')
    const sent = request(`${server.url}/api/v1/${path}?${new URLSearchParams(query)}`, {
      method,
      headers: {
        authorization: `Bearer ${token()}`,
        'content-type': 'application/json',
        'x-station-id': stationId,
        ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
        ...(headers as object),
      },
    })
    const [status, answer] = await new Promise<[number, unknown]>((resolve, reject) => {
      sent.on('error', reject)
      sent.on('response', (response) =>
        json(response).then((read) => resolve([response.statusCode, read]), reject),
      )
      sent.end(typeof body === 'string' ? body : JSON.stringify(body))
    }).catch((error) => Promise.reject(new ApiError(String(error), null, undefined)))
    if (status >= 300) throw new ApiError(`Status ${status}`, status, answer)
    return answer
  }
}

/** Opening the same `stationId` again finds what the last one stored. */
export async function openStation(
  options: Pick<StationOptions, 'stationId' | 'transport' | 'epoch'> & Partial<StationOptions>,
  version = Station,
) {
  const station = await version.open({
    instanceId: options.stationId,
    userId: () => 1,
    isOnline: () => true,
    overdueDays: () => 7,
    onChange: () => {},
    retryMs: 20,
    ...options,
  })
  station.keepReplica()
  return station
}

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

/** Waits until the outbox is empty and the copy is current. */
export async function settle(station: Station) {
  do {
    await sleep(10)
    await station.update()
  } while (
    !station.outbox.isEmpty ||
    !station.stock ||
    Object.values(station.stock.guessedIds()).flat().length > 0
  )
}
