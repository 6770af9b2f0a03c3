// Trusts the one certificate that a person confirmed for the server, beside what the system trusts.
import { X509Certificate } from 'node:crypto'
import { session } from 'electron'
import type { Connection } from '@shared/bridge/types'
import { readConfig } from '../base/config'

const VERIFY = { accept: 0, askChromium: -3 }

/** Whether each certificate met so far was pinned then. Chromium remembers that until the app ends. */
const verdicts: { hostname: string; fingerprint: string; wasPinned: boolean }[] = []

function isPinned(connection: Connection | null, hostname: string, fingerprint: string): boolean {
  return (
    connection?.kind === 'remote' &&
    new URL(connection.url).hostname.replace(/^\[|\]$/g, '') === hostname &&
    connection.fingerprint === fingerprint
  )
}

export function startPinning(): void {
  session.defaultSession.setCertificateVerifyProc(({ hostname, certificate }, decide) => {
    const fingerprint = new X509Certificate(certificate.data).fingerprint256
    const wasPinned = isPinned(readConfig().connection, hostname, fingerprint)
    verdicts.push({ hostname, fingerprint, wasPinned })
    decide(wasPinned ? VERIFY.accept : VERIFY.askChromium)
  })
}

/** Whether Chromium remembers a verdict that no longer holds for this connection. */
export function contradictsEarlierVerdict(connection: Connection): boolean {
  return (
    connection.kind === 'remote' &&
    verdicts.some(
      ({ hostname, fingerprint, wasPinned }) => wasPinned !== isPinned(connection, hostname, fingerprint),
    )
  )
}
