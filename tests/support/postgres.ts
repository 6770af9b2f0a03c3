// A PostgreSQL server of the tests' own, in a temporary folder.
import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import path from 'node:path'
import pg from 'pg'
import { postgresBinaries } from '../../scripts/lib/programs.mjs'

const NOBODY = 65534
/** PostgreSQL refuses to run as root. */
const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export async function startPostgres() {
  const folder = mkdtempSync(path.join(tmpdir(), 'rampe-postgres-'))
  if (owner.uid) chownSync(folder, owner.uid, owner.gid)
  const run = (program: string, ...args: string[]) =>
    execFileSync(path.join(postgresBinaries(), program), ['-D', path.join(folder, 'data'), ...args], {
      ...owner,
      cwd: folder,
      stdio: 'ignore',
    })
  const port = await freePort()
  // A test ends PostgreSQL but never the machine, so what the system has been handed is safe.
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -k ${folder} -c fsync=off -c full_page_writes=off`
  const start = () => void run('pg_ctl', '-w', '-l', path.join(folder, 'log'), '-o', options, 'start')
  const stop = () => void run('pg_ctl', '-w', '-m', 'immediate', 'stop')
  run('initdb', '--username=rampe', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync')
  start()
  return {
    url: `postgres://rampe@127.0.0.1:${port}`,
    start,
    stop,
    remove() {
      stop()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** Makes an empty database on that server and returns its URL. */
export async function createDatabase(serverUrl: string) {
  const name = `firm_${randomBytes(6).toString('hex')}`
  const client = new pg.Client(`${serverUrl}/postgres`)
  await client.connect()
  await client.query(`CREATE DATABASE ${name}`)
  await client.end()
  return `${serverUrl}/${name}`
}
