// How an import's time grows with its rows, on SQLite: node tests/bench/import.mjs, after `npm run build:server`.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { cpus, tmpdir } from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'

const CLI = 'out/server/cli.js'
const ADMIN = { email: 'admin@example.org', password: 'ein langes Passwort' }

/** Every row is an article with stock; every fifth is a coded piece. */
function list(rows) {
  const row = (n) =>
    `${String(n).padStart(6, '0')};Scheinwerfer Größe ${n};Gruppe ${n % 40};${n % 30},5;${n % 5 ? `${1 + (n % 24)};` : `1;P${n}`};R${n % 200}`
  return [
    'Inventarnummer;Bezeichnung;Kategorie;Gewicht;Menge;Einzelcode;Regal',
    ...Array.from({ length: rows }, (_, n) => row(n + 1)),
  ].join('\n')
}

async function timeImports(url, rows) {
  const post = async (route, body, token) => {
    const response = await fetch(`${url}/api/v1/${route}`, {
      method: 'POST',
      body,
      headers: token && { authorization: `Bearer ${token}` },
    })
    if (!response.ok) throw new Error(await response.text())
    return response.json()
  }
  const { token } = await post('auth/login', JSON.stringify(ADMIN))
  const file = list(rows)
  const seconds = async (created) => {
    const start = performance.now()
    if ((await post('imports/articles', file, token)).created !== created)
      throw new Error(`Expected ${created} new articles.`)
    return (performance.now() - start) / 1000
  }
  return { first: await seconds(rows), again: await seconds(0) }
}

async function measure(rows) {
  const data = await mkdtemp(path.join(tmpdir(), 'rampe-bench-'))
  const options = { env: { ...process.env, RAMPE_DATA: data, RAMPE_DATABASE_URL: '' } }
  execFileSync(process.execPath, [CLI, 'admin', '--email', ADMIN.email], {
    ...options,
    input: ADMIN.password,
  })
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  try {
    for await (const line of createInterface(server.stdout)) {
      if (!line.startsWith('Listening on ')) continue
      const { first, again } = await timeImports(line.slice('Listening on '.length), rows)
      console.log(`${rows} rows: ${first.toFixed(1)} s; the same file again: ${again.toFixed(1)} s`)
      return first
    }
    throw new Error('The server did not start.')
  } finally {
    if (server.kill()) await once(server, 'exit')
    await rm(data, { recursive: true, force: true })
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`)
const small = await measure(5_000)
console.log(`Ten times the rows take ${((await measure(50_000)) / small).toFixed(1)} times as long.`)
