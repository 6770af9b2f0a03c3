// A desktop with its own data can serve the firm's other stations.
import { networkInterfaces } from 'node:os'
import type { DesktopState } from '@shared/bridge/types'
import { readConfig } from '../base/config'
import { log } from '../base/log'
import type { ServerProcess } from './server-process'

let server: ServerProcess | null = null
let listening: { port: number; fingerprint: string } | null = null

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
}

export async function setSharing(enabled: boolean): Promise<void> {
  const answer = await server?.ask({
    type: 'share',
    port: enabled ? readConfig().sharedPort : null,
    address: networkAddresses()[0],
  })
  listening = answer?.type === 'shared' ? answer.listening : null
  if (answer?.type === 'failed') throw new Error(answer.message)
}

/** Names the process that holds the firm's data, or null. The demo is never shared: its passwords are public. */
export async function shareFrom(next: ServerProcess | null): Promise<void> {
  server = next
  listening = null
  if (readConfig().serveStations) await setSharing(true).catch((error) => log.error(error))
}

export function sharingInfo(): DesktopState['sharing'] {
  if (!listening) return null
  const { port, fingerprint } = listening
  const urls = networkAddresses().map((address) => `https://${address}:${port}`)
  return { urls, fingerprint }
}
