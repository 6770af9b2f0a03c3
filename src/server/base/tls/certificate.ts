import { X509Certificate } from 'node:crypto'
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import path from 'node:path'
import { createSecureContext } from 'node:tls'
import { DAY_MS } from '@shared/durations'

export interface Certificate {
  cert: string
  key: string
  /** SHA-256, as stations show it before they trust the server. */
  fingerprint: string
}

/** Stations pin the certificate itself, so renewing it would only lock them out. */
const VALID_MS = 30 * 365 * DAY_MS

export async function readCertificate(certFile: string, keyFile: string): Promise<Certificate> {
  try {
    const [cert, key] = await Promise.all([readFile(certFile, 'utf8'), readFile(keyFile, 'utf8')])
    createSecureContext({ cert, key })
    return { cert, key, fingerprint: new X509Certificate(cert).fingerprint256 }
  } catch (cause) {
    const reason = (cause as Error).message
    throw new Error(`${certFile} and ${keyFile} must be a certificate and its key, both as PEM: ${reason}`, {
      cause,
    })
  }
}

async function makeCertificate(): Promise<string> {
  const { generate } = await import('selfsigned')
  const made = await generate([{ name: 'commonName', value: 'Rampe' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notAfterDate: new Date(Date.now() + VALID_MS),
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: [{ type: 2, value: hostname() }] },
    ],
  })
  return `${made.cert.trim()}\n${made.private.trim()}\n`
}

/** Made on first use and kept in the data folder, key and certificate in one file. */
export async function ownCertificate(dataDir: string): Promise<Certificate> {
  const file = path.join(dataDir, 'tls.pem')
  if (!(await readFile(file).catch(() => null))) {
    await mkdir(dataDir, { recursive: true, mode: 0o700 })
    const draft = `${file}.${process.pid}`
    await writeFile(draft, await makeCertificate(), { mode: 0o600 })
    // A link never replaces a file, so two processes that start at once end up with the same certificate.
    await link(draft, file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error
    })
    await rm(draft)
  }
  return readCertificate(file, file)
}
