// Installs Rampe outside the checkout, from a tarball and from the repository, and does the main job on each.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { root } from './lib/project.mjs'

const scratch = mkdtempSync(path.join(tmpdir(), 'rampe-package-'))
const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] })

async function listeningUrl(server) {
  for await (const line of createInterface(server.stdout)) {
    if (line.startsWith('Listening on ')) return line.slice('Listening on '.length)
  }
  throw new Error('rampe serve ended before it listened.')
}

/** Imports gear, books an event, prints its papers, and scans it out and back in. */
async function doMainJob(url) {
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(`${url}/login`)).text())
  assert.ok((await fetch(url + script)).ok)
  const headers = {}
  const api = async (route, body) => {
    const [method, address] = route.split(' ')
    const sent = typeof body === 'string' ? body : JSON.stringify(body)
    const response = await fetch(`${url}/api/v1/${address}`, { method, headers, body: sent })
    assert.ok(response.ok, `${route} answered ${response.status}`)
    return response.headers.get('content-type').includes('json') ? response.json() : response.text()
  }
  const admin = (await api('GET meta')).demo_accounts.find(({ role }) => role === 'admin')
  headers.authorization = `Bearer ${(await api('POST auth/login', admin)).token}`

  const warehouse = await api('POST warehouses', { name: 'Außenlager' })
  await api(
    `POST imports/articles?warehouse_id=${warehouse.id}`,
    'code,name,amount,shelf\nNEW-1,Lampe,4,NEW-R1',
  )
  const { article } = await api('POST search', { string: 'NEW-1' })
  const [start_at, end_at] = [1, 2].map((days) => new Date(Date.now() + days * 86_400_000))
  const { id } = await api('POST events', { name: 'Probe', start_at, end_at })
  const setStatus = (status) => api(`POST events/${id}/status`, { status })
  const scan = async (direction) =>
    (await api('POST scans', { code: 'NEW-1', direction, event_id: id })).result
  await api(`PUT events/${id}/cart`, { lines: [{ article_id: article.id, amount: 1 }] })
  await setStatus('confirmed')
  assert.deepEqual([await scan('pack'), await scan('pack')], ['done', 'too_many'])
  await setStatus('shipping')
  assert.match(await api(`GET events/${id}/papers/delivery-note`), /^%PDF/)
  assert.equal(await scan('return'), 'done')
  await setStatus('closed')
  const { data } = await api(`GET stock?article_id=${article.id}`)
  assert.deepEqual(
    data.map(({ amount, packable }) => [amount, packable.code]),
    [[4, 'NEW-R1']],
  )
}

async function installAndServe(name, source) {
  const folder = path.join(scratch, name)
  mkdirSync(folder)
  writeFileSync(path.join(folder, 'package.json'), '{}')
  npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', source)
  const server = spawn('node_modules/.bin/rampe', ['serve', '--demo', '--port', '0', '--data', 'data'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(server, 'exit')
  try {
    await doMainJob(await listeningUrl(server))
    execFileSync('node_modules/.bin/rampe', ['verify', '--data', 'data'], { cwd: folder })
    console.log(`Installed from the ${name}, Rampe does the main job.`)
  } finally {
    server.kill()
    await exited
  }
}

try {
  const tarball = npm(root, 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1)
  await installAndServe('tarball', path.join(scratch, tarball))
  await installAndServe('repository', `git+${pathToFileURL(path.resolve(root))}`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
