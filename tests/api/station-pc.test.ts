// What Windows does differently to the server that runs inside the desktop app.
import { promises, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { Server } from 'node:net'
import path from 'node:path'
import { inject, onTestFinished, vi } from 'vitest'
import { listen } from '@server/app/http/listen'
import { sqliteFile } from '@server/base/db/database'
import { describeError } from '@server/base/http/error-response'
import { restoreBackup } from '@server/features/backup/restore-backup'
import { expect, test } from '../support/firm'

test('a port that the system has reserved is named as that, or replaced where any will do', async ({
  firm,
}) => {
  const reserved = 50_123
  const { listen: realListen } = Server.prototype
  const spy = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (port, ...rest) {
    if (port !== reserved) return realListen.call(this, port, ...rest)
    process.nextTick(() => this.emit('error', Object.assign(new Error('listen EACCES'), { code: 'EACCES' })))
    return this
  })
  onTestFinished(() => spy.mockRestore())

  const options = { port: reserved, host: '127.0.0.1' }
  expect(await listen(firm.server.app, options).catch(describeError)).toBe(
    'Port 50123 is reserved by the operating system (EACCES).',
  )
  const listener = await listen(firm.server.app, { ...options, orAnyPort: true })
  expect((await fetch(`${listener.url}/api/v1/health`)).status).toBe(200)
  await listener.close()
})

function openFilesIn(folder) {
  const target = (descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`)
    } catch {
      return ''
    }
  }
  return readdirSync('/proc/self/fd')
    .map(target)
    .filter((file) => file.startsWith(folder))
}

test.skipIf(process.platform !== 'linux' || inject('postgresUrl'))(
  'a restore holds open neither the damaged database that it moves nor the copy that it deletes',
  async ({ firm }) => {
    const file = path.join(firm.options.dataDir, 'backups', (await firm.call('POST backups')).name)
    const dataDir = path.join(firm.options.dataDir, 'other-pc')
    await restoreBackup({ dataDir, file, now: 1e12 })
    expect(openFilesIn(dataDir)).toEqual([])

    // Its start stays whole, so that statements have run by the time that the damage shows.
    const whole = readFileSync(sqliteFile(dataDir))
    writeFileSync(sqliteFile(dataDir), whole.fill(0x55, whole.length - 40_960))
    const { rename } = promises
    const moves = []
    const spy = vi.spyOn(promises, 'rename').mockImplementation((from, to) => {
      moves.push({ from, isOpen: openFilesIn(dataDir).includes(from) })
      return rename(from, to)
    })
    syncBuiltinESMExports()
    await restoreBackup({ dataDir, file, now: 2e12 }).finally(() => {
      spy.mockRestore()
      syncBuiltinESMExports()
    })
    expect(moves).toContainEqual({ from: sqliteFile(dataDir), isOpen: false })
    expect(openFilesIn(dataDir)).toEqual([])
  },
)
