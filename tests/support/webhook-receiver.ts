import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

/** A receiver on this machine. It answers with `status` once `beforeAnswer` is done, and not at all while that is 0. */
export async function startReceiver() {
  const requests: { path: string; headers: Record<string, string>; body: string }[] = []
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url!, headers: request.headers as never, body: await text(request) })
    await receiver.beforeAnswer()
    if (receiver.status) response.writeHead(receiver.status, { location: '/elsewhere' }).end()
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    status: 204,
    beforeAnswer: async (): Promise<unknown> => undefined,
    requests,
    dataOf: (topic: string) =>
      requests
        .map(({ body }) => JSON.parse(body))
        .flatMap(({ type, data }) => (type === topic ? [data] : [])),
    stop: () => void server.close().closeAllConnections(),
  }
  return receiver
}
