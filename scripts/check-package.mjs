// Installs Rampe outside the checkout, from a tarball and from the repository, and serves the demo from each.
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

async function checkDemo(url) {
  assert.match(await (await fetch(`${url}/login`)).text(), /<script/)
  const [{ email, password }] = (await (await fetch(`${url}/api/v1/meta`)).json()).demo_accounts
  const login = await fetch(`${url}/api/v1/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email, password }),
  })
  const headers = { authorization: `Bearer ${(await login.json()).token}` }
  const articles = await (await fetch(`${url}/api/v1/articles`, { headers })).json()
  assert.ok(articles.meta.total > 0)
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
    await checkDemo(await listeningUrl(server))
    console.log(`Installed from the ${name}, Rampe serves the demo.`)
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
