import { readFileSync } from 'node:fs'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { onTestFinished } from 'vitest'
import type { Firm } from './firm'
import { openStation, settle, transportTo } from './station'

export function linesOf(file: string | Buffer) {
  const text = gunzipSync(typeof file === 'string' ? readFileSync(file) : file).toString()
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
}

export const asBackup = (lines: object[]) =>
  gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''))

/** A backup's rows by table, each as text and sorted, since the databases may order them differently. */
export function rowsOf(file: string) {
  const tables: Record<string, string[]> = {}
  for (const { table, rows = [] } of linesOf(file))
    for (const row of rows) (tables[table] ??= []).push(JSON.stringify(row))
  for (const rows of Object.values(tables)) rows.sort()
  return tables
}

export const backupFile = (firm: Firm, name: string) => path.join(firm.options.dataDir, 'backups', name)

/** A real station of that firm, signed in as its admin, with its copy loaded. */
export async function stationOf(
  firm: Pick<Firm, 'url' | 'call'> & { admin: { token?: string } },
  stationId: string = crypto.randomUUID(),
) {
  const { epoch } = await firm.call('GET meta')
  const transport = transportTo(firm, () => firm.admin.token!, stationId) as never
  const station = await openStation({ stationId, transport, epoch })
  onTestFinished(() => station.close())
  await settle(station)
  return station
}

/** The keys of the scans in the ledger, in its order. */
export async function bookedKeys(firm: Firm) {
  const moves = firm.server.app.db
    .selectFrom('moves')
    .select('request_key')
    .where('station_id', 'is not', null)
  return (await moves.orderBy('id').execute()).map((move) => move.request_key)
}
