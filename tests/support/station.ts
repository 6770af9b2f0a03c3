// The real station, with its outbox and its copy, in Node. IndexedDB is the in-memory one.
import 'fake-indexeddb/auto'
import { ApiError } from '@renderer/api/transport/api-error'
import { Station, type StationOptions } from '@renderer/station/station'

/** Reaches a server as the app's own client does. */
export function transportTo(server: { url: string }, token: () => string, stationId: string) {
  return async (
    route: string,
    { params = {}, query, body, idempotencyKey, headers }: Record<string, never>,
  ) => {
    const [method, path] = route.replace(/\{(\w+)\}/g, (_, name) => params[name]).split(' ')
    let response: Response, answer: unknown
    try {
      response = await fetch(`${server.url}/api/v1/${path}?${new URLSearchParams(query)}`, {
        method,
        body: typeof body === 'string' ? body : JSON.stringify(body),
        headers: {
          authorization: `Bearer ${token()}`,
          'content-type': 'application/json',
          'x-station-id': stationId,
          ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
          ...(headers as object),
        },
      })
      answer = await response.json()
    } catch (error) {
      throw new ApiError(String(error), null, undefined)
    }
    if (!response.ok) throw new ApiError(`Status ${response.status}`, response.status, answer)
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
