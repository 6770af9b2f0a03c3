import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { systemPlayers } from '../../src/main/sounds/players'

test.skipIf(process.platform === 'win32')(
  'PowerShell starts ahead of the first sound, and no sound waits for it',
  async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'rampe-sounds-'))
    const file = (name) => path.join(folder, name)
    onTestFinished(() => {
      vi.unstubAllEnvs()
      rmSync(folder, { recursive: true })
    })
    const slowShell =
      'touch started; until [ -f go ] || [ ! -f started ]; do sleep 0.02; done; echo ready; head -n1 > played'
    writeFileSync(file('powershell.exe'), `#!/bin/sh\n${slowShell}\n`, { mode: 0o755 })
    vi.stubEnv('PATH', folder + path.delimiter + process.env.PATH)
    const patient = { timeout: 20_000 }

    const [play] = systemPlayers('win32', folder)
    await expect.poll(() => existsSync(file('started')), patient).toBe(true)
    expect(await play('error.wav')).toBe(false)
    writeFileSync(file('go'), '')
    await expect.poll(() => play('done.wav'), patient).toBe(true)
    await expect.poll(() => readFileSync(file('played'), 'utf8'), patient).toBe('done.wav\n')
    await expect.poll(() => play('done.wav'), patient).toBe(false)
  },
)
