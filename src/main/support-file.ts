import { readFile } from 'node:fs/promises'
import { release } from 'node:os'
import path from 'node:path'
import { app } from 'electron'
import { strToU8, zipSync } from 'fflate'
import { readConfig } from './base/config'
import { logFile } from './base/log'
import { redact } from './base/redact'

/** A zip of the logs and settings, with whatever else is `known` of the station. The keychain is never read. */
export async function supportFile(known: object): Promise<Uint8Array> {
  const system = {
    rampe: app.getVersion(),
    electron: process.versions.electron,
    os: `${process.platform} ${release()} ${process.arch}`,
  }
  const texts = { 'station.json': JSON.stringify({ system, desktop: readConfig(), ...known }, null, 2) }
  const logs = [logFile(), logFile().replace(/log$/, 'old.log')].map(
    async (file) => [path.basename(file), await readFile(file, 'utf8').catch(() => '')] as const,
  )
  const files = [...Object.entries(texts), ...(await Promise.all(logs))].filter(([, text]) => text)
  return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(redact(text))])))
}
