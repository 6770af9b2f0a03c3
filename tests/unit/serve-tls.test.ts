import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { probeServer } from '../../src/main/server/probe-server'
import { CLI, ServedRampe } from '../support/served-rampe'

async function serve(...flags: string[]) {
  const server = await ServedRampe.launch(flags)
  onTestFinished(() => server.remove())
  return server
}

test('a server speaks TLS with the certificate that it made or was given, and prints its fingerprint', async () => {
  const maker = await serve('--tls')
  const fingerprint = /fingerprint.*: (\S+)/.exec(maker.output)[1]
  expect(await probeServer(maker.url, null)).toEqual({ result: 'untrusted', fingerprint })

  const file = path.join(maker.dataDir, 'tls.pem')
  const given = await serve('--tls-cert', file, '--tls-key', file)
  expect(await probeServer(given.url, fingerprint)).toEqual({ result: 'ok' })
})

test('plain http warns only beyond loopback', async () => {
  const [local, open] = await Promise.all([serve(), serve('--host', '0.0.0.0')])
  await expect.poll(() => open.output).toContain('unencrypted')
  expect(local.output).not.toContain('unencrypted')
})

test('a certificate that is none, a missing key and a taken port are named', async () => {
  const { dataDir, port } = await serve()
  const failure = (...flags: string[]) => {
    const args = [CLI, 'serve', '--data', dataDir, '--port', port, ...flags]
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
    return `${status} ${stderr}`
  }
  expect(failure('--tls-cert', CLI)).toMatch(/^1 .*both --tls-cert and --tls-key/)
  expect(failure('--tls-cert', CLI, '--tls-key', CLI)).toMatch(/^1 .*must be a certificate and its key/)
  expect(failure()).toMatch(`Port ${port} is taken`)
})
