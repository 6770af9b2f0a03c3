// The network between a station and its server, as a cable that can be pulled.
import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

export async function layCable(serverUrl: string) {
  const sockets = new Set<Socket>()
  let isCut = false
  const proxy = createServer((station) => {
    if (isCut) return station.destroy()
    const server = connect(Number(new URL(serverUrl).port), '127.0.0.1')
    for (const [one, other] of [
      [station, server],
      [server, station],
    ]) {
      sockets.add(one)
      one.pipe(other)
      one.on('error', () => {}).on('close', () => sockets.delete(one) && other.destroy())
    }
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  proxy.unref()
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    cut() {
      isCut = true
      for (const socket of sockets) socket.destroy()
    },
    /** The connections that are open carry nothing more, and neither end is told. */
    silence() {
      for (const socket of sockets) socket.unpipe().removeAllListeners('close').pause()
    },
    mend: () => void (isCut = false),
  }
}
