import { ownCertificate, readCertificate, type Certificate } from '@server/base/tls/certificate'

export interface TlsFlags {
  tls?: boolean
  tlsCert?: string
  tlsKey?: string
}

export async function certificateFor(flags: TlsFlags, dataDir: string): Promise<Certificate | undefined> {
  const { tls, tlsCert, tlsKey } = flags
  if (tlsCert && tlsKey) return readCertificate(tlsCert, tlsKey)
  if (tlsCert || tlsKey) throw new Error('Give both --tls-cert and --tls-key.')
  return tls ? ownCertificate(dataDir) : undefined
}
