// The packed Linux app takes itself for an AppImage, and a local feed offers a script in place of the next one.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFile, writeFile } from 'node:fs/promises'
import { createServer, request as forward } from 'node:http'
import path from 'node:path'
import { json } from 'node:stream/consumers'
import { fillLogin, installClock } from '../support/browser'
import { deskOn } from '../support/desk'
import { startEmptyWarehouse } from '../support/desktop'
import { expect, test as base } from '../support/packed-app'
import { ADMIN, apiAs } from '../support/served-rampe'

const NEXT = '#!/bin/sh\n[ -n "$APPIMAGE_EXIT_AFTER_INSTALL" ] || echo "$@" > "$0.started"\n'

const test = base.extend({
  feed: async ({ desktop, packed }, use) => {
    const appImage = path.join(desktop.profile, 'rampe.AppImage')
    const feed = {
      version: '99.0.0',
      file: NEXT,
      asked: [],
      env: { APPIMAGE: appImage, XDG_CACHE_HOME: desktop.profile },
      installed: () => readFile(appImage, 'utf8'),
      startedWith: () => readFile(`${appImage}.started`, 'utf8').catch(() => ''),
    }
    const sha512 = createHash('sha512').update(NEXT).digest('base64')
    const server = createServer(({ url }, response) => {
      const name = path.basename(url.split('?')[0])
      feed.asked.push(name)
      const listing = { version: feed.version, files: [{ url: 'rampe.AppImage', sha512, size: NEXT.length }] }
      response.end(name === 'latest-linux.yml' ? JSON.stringify(listing) : feed.file)
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const source = {
      provider: 'generic',
      url: `http://127.0.0.1:${server.address().port}`,
      updaterCacheDirName: 'updates',
    }
    await writeFile(
      path.join(path.dirname(packed.program), 'resources/app-update.yml'),
      JSON.stringify(source),
    )
    await writeFile(appImage, 'old')
    await use(feed)
    server.close()
  },
})
test.skip(Boolean(process.env.RAMPE_PACKED_APP), 'This would change an installed app.')

const call = (page, name) => page.evaluate((channel) => window.rampe.call(channel), name)

test('a station waits for its server, refuses a damaged file, and installs when an admin says so', async ({
  desktop,
  packed,
  feed,
  server,
}) => {
  // The real server, but for the version that it names.
  let serverVersion
  const front = createServer((request, response) => {
    const { url, method, headers } = request
    request.pipe(
      forward(server.url + url, { method, headers }, async (answer) => {
        if (!url.endsWith('/meta') || method !== 'GET')
          return answer.pipe(response.writeHead(answer.statusCode, answer.headers))
        const { 'content-length': _length, ...kept } = answer.headers
        response.writeHead(200, kept).end(JSON.stringify({ ...(await json(answer)), version: serverVersion }))
      }).on('error', () => response.destroy()),
    )
  }).unref()
  await once(front.listen(0, '127.0.0.1'), 'listening')
  await desktop.connectTo(`http://127.0.0.1:${front.address().port}`)
  const page = await packed.launch(feed.env)
  await page.getByRole('link', { name: 'Station und Server einrichten' }).click()
  const check = async (text) => {
    await page.getByRole('button', { name: 'Nach Updates suchen' }).click()
    await expect(page.getByText(text)).toBeVisible()
  }

  feed.version = '0.0.1'
  await check('Das ist die neueste Version')
  feed.version = '99.0.0'
  await check('Diese Station folgt, sobald ihr Server sie hat')
  serverVersion = '98.10.0'
  expect(await call(page, 'update:check')).toEqual({ status: 'waits_for_server', version: '99.0.0' })
  expect(feed.asked).not.toContain('rampe.AppImage')

  serverVersion = '99.0.0'
  feed.file = NEXT.replace('sh', 'xx')
  await check(/Das Update hat nicht geklappt.*checksum mismatch/)
  await call(page, 'update:install')
  expect(await feed.installed()).toBe('old')

  feed.file = NEXT
  await check('Version 99.0.0 ist geladen')
  const install = page.getByRole('button', { name: 'Installieren und neu starten' })
  await install.click()
  await fillLogin(page)
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(await feed.installed()).toBe('old')
  await install.click({ noWaitAfter: true })
  await expect.poll(feed.startedWith).toContain(`--user-data-dir=${desktop.profile}`)
})

test('a station installs by itself, but only once it is idle and has sent every scan', async ({
  packed,
  feed,
}) => {
  const page = await packed.launch(feed.env)
  await startEmptyWarehouse(page)
  const api = await apiAs((await call(page, 'server:state')).url, ADMIN)
  await api('POST imports/articles', Buffer.from('name,piece_code,shelf\nMikro,P1,R01\nKabel,P2,R02'))
  await installClock(page)
  await page.goto('app://rampe/staff/move')
  const desk = deskOn(page)
  await desk.isReady()
  expect(await call(page, 'update:check')).toEqual({
    status: 'ready',
    version: '99.0.0',
    needsPassword: false,
  })
  const staysAfter = async (time) => {
    await page.clock.fastForward(time)
    // An installation that had begun would be answered first.
    for (const name of ['update:state', 'update:state', 'update:state']) await call(page, name)
    expect(await feed.installed()).toBe('old')
  }

  await staysAfter('20:00')
  await page.route('**/api/v1/scans*', (route) => route.abort())
  await desk.scanAll(['R02', 'P1'])
  await desk.hasUnsent(1)
  await staysAfter('40:00')

  await page.unrouteAll()
  await page.clock.fastForward('00:15')
  await desk.hasUnsent(0)
  await page.keyboard.press('Shift')
  await staysAfter('20:00')
  await page.clock.fastForward('11:00').catch(() => 'The app may be gone before it answers.')
  await expect.poll(feed.startedWith).not.toBe('')
})
