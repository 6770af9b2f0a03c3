import { execFileSync, spawn } from 'node:child_process'
import { appendFile, readFile, realpath } from 'node:fs/promises'
import path from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { onPath } from '../../scripts/lib/programs.mjs'
import { version } from '../../package.json'
import { fillLogin } from '../support/browser'
import { expect, test } from '../support/desktop'
import { ADMIN, apiAs } from '../support/served-rampe'
import { DEVICES, reportsFor } from '../support/usb-devices'

test('a scanner in serial mode is read on the port that was chosen, also after a restart', async ({
  desktop,
  server,
}) => {
  test.skip(!onPath('socat'), 'socat makes the pseudo-terminal.')
  const link = path.join(desktop.profile, 'tty')
  const scanner = spawn('socat', ['-u', 'STDIN', `PTY,rawer,link=${link}`])
  try {
    await desktop.connectTo(server.url)
    let page = await desktop.launch()
    await desktop.goto('/station')
    const port = await realpath(link)
    const choice = page.getByLabel('Scanner im seriellen Modus')
    for (const typed of ['Scanner', port]) {
      await choice.fill(typed)
      await choice.press('Enter')
    }
    await expect(page.getByText('„Scanner“ ist kein Anschluss')).toBeVisible()
    await expect(page.getByText(`${port}: bereit`)).toBeVisible()
    scanner.stdin.write('A-1\r\nGröße\r')
    await expect(page.getByRole('log').locator('code')).toHaveText(['Größe', 'A-1'])

    await desktop.quit()
    page = await desktop.launch()
    await desktop.goto('/station')
    await expect(page.getByText(`${port}: bereit`)).toBeVisible()
    scanner.stdin.write('B-2\n')
    await expect(page.getByRole('log').locator('code')).toHaveText(['B-2'])
    scanner.kill()
    await expect(page.getByText(`${port}: nicht angeschlossen`)).toBeVisible()
  } finally {
    scanner.kill()
  }
})

test("a station shows in the admin's list, and its support file has its log and no secret", async ({
  desktop,
  server,
}) => {
  await desktop.connectTo(server.url)
  const page = await desktop.launch()
  await fillLogin(page)
  await page.waitForURL('**/admin/dashboard')
  await desktop.goto('/station')
  await page.getByLabel('Name der Station').fill('Packplatz 1')
  await page.getByRole('button', { name: 'Station freigeben' }).click()
  await expect(page.getByText('Diese Installation aktualisiert sich nicht selbst')).toBeVisible()
  await desktop.plugIn('honeywell')
  await desktop.plugIn({ ...DEVICES.zebra, vendorId: 0x1234, product: 'Billig', forbidden: true })
  if (process.platform === 'linux')
    await expect(
      page.getByText('ATTRS{idVendor}=="1234", ATTRS{idProduct}=="2100", TAG+="uaccess"'),
    ).toBeVisible()

  await test.step('a code that breaks off is answered, and is no scan', async () => {
    await desktop.sendReports('honeywell', reportsFor('A'.repeat(100), 'honeywell').slice(0, 1))
    await desktop.unplug('honeywell')
    await expect(page.getByText('Der Code kam nicht vollständig an')).toBeVisible()
    await expect(page.getByRole('log').locator('code')).toHaveCount(0)
    await desktop.plugIn('honeywell')
  })

  const api = await apiAs(server.url, ADMIN)
  const { instance_id: instanceId } = await api('GET meta')
  const secrets = await Promise.all(
    ['station_secret', 'auth_token_default'].map((name) =>
      page.evaluate((key) => window.rampe.call('secrets:get', key), { instanceId, name }),
    ),
  )
  await appendFile(
    path.join(desktop.profile, 'logs/rampe.log'),
    `station_secret=${secrets[0]} Bearer ${secrets[1]}\n`,
  )
  const file = path.join(desktop.profile, 'support.zip')
  await desktop.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, file)
  await page.getByRole('button', { name: 'Support-Datei speichern' }).click()
  await expect(page.getByText('Die Support-Datei ist gespeichert')).toBeVisible()
  const saved = unzipSync(await readFile(file))
  expect(strFromU8(saved['rampe.log'])).toContain(`Rampe ${version} on Electron`)
  expect(JSON.parse(strFromU8(saved['station.json']))).toMatchObject({
    desktop: { connection: { url: server.url } },
    station: { settings: { name: 'Packplatz 1' } },
    scanners: [{ name: 'Billig' }, { name: 'Xenon 1900' }],
  })
  for (const secret of secrets)
    expect(
      Object.values(saved)
        .map((bytes) => strFromU8(bytes))
        .join(),
    ).not.toContain(secret)

  await expect.poll(async () => (await api('GET stations')).data[0].report?.scanners.length).toBe(2)
  await desktop.goto('/admin/settings?tab=stations')
  await expect(page.getByRole('row', { name: /Packplatz 1/ })).toContainText(
    new RegExp(`${version}.*Billig.*kein Zugriff.*Xenon 1900`),
  )
})

test("Windows' way of printing waits for the PDF, and gives up on a job that is never confirmed", async ({
  desktop,
  server,
}) => {
  const api = await apiAs(server.url, ADMIN)
  const { id } = await api('POST qr_code_templates', { name: 'Probe', width: 57, height: 32 })
  const { token } = await api('POST auth/login', ADMIN)
  const response = await fetch(`${server.url}/api/v1/labels/pdf`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ template_id: id, unused: 50 }),
  })
  const pdf = [...new Uint8Array(await response.arrayBuffer())]
  await desktop.connectTo(server.url)
  const page = await desktop.launch()
  // Stands in for the printer, and notes how many pages the viewer had when it was asked to print.
  await desktop.app.evaluate(({ app }) => {
    Object.defineProperty(process, 'platform', { value: 'win32' })
    const { setTimeout: realTimeout } = globalThis
    let expire
    globalThis.setTimeout = (run, ms, ...args) => {
      if (ms === 180_000) expire = () => run(...args)
      return realTimeout(run, ms, ...args)
    }
    app.on('web-contents-created', (_event, contents) => {
      contents.print = async ({ deviceName, pageSize }, answer) => {
        if (deviceName === 'Stumm') return expire()
        const viewer = contents.mainFrame.framesInSubtree.find(({ url }) =>
          url.startsWith('chrome-extension:'),
        )
        globalThis.printed = {
          pageSize,
          pages: await viewer.executeJavaScript('document.querySelector("pdf-viewer").docLength_'),
        }
        answer(true)
      }
    })
  })
  const print = (bytes, printer) =>
    page.evaluate((job) => window.rampe.call('pdf:print', { ...job, bytes: new Uint8Array(job.bytes) }), {
      bytes,
      printer,
      widthMm: 57,
      heightMm: 32,
    })

  await print(pdf, 'Zebra')
  expect(await desktop.app.evaluate(() => globalThis.printed)).toEqual({
    pageSize: { width: 57_000, height: 32_000 },
    pages: 50,
  })
  await expect(print(pdf.slice(0, 20), 'Zebra')).rejects.toThrow('cannot be read')
  await expect(print(pdf, 'Stumm')).rejects.toThrow('Stumm did not confirm the job')
  expect(await desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1)
})

test('a keyring that answers late brings back the sign-in and the enrolment', async ({ desktop, server }) => {
  test.skip(process.platform !== 'linux', "Only here is the keyring the test's own.")
  await desktop.connectTo(server.url)
  await fillLogin(await desktop.launch())
  await desktop.page.waitForURL('**/admin/dashboard')
  await desktop.goto('/station')
  await desktop.page.getByRole('button', { name: 'Station freigeben' }).click()
  await expect(desktop.page.getByText('Diese Station ist freigegeben')).toBeVisible()
  await desktop.quit()

  const question =
    '--print-reply=literal --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetConnectionUnixProcessID string:org.freedesktop.secrets'
  const keyring = Number(
    /\d+\s*$/.exec(execFileSync('dbus-send', question.split(' '), { env: desktop.env, encoding: 'utf8' })),
  )
  expect(keyring).toBeGreaterThan(1)
  process.kill(keyring, 'SIGSTOP')
  try {
    await desktop.launch()
    await expect(desktop.page.getByText('Schlüsselbund dieses Computers ist nicht verfügbar')).toBeVisible({
      timeout: 20_000,
    })
  } finally {
    process.kill(keyring, 'SIGCONT')
  }
  await expect(desktop.page.getByRole('button', { name: /Benutzermenü/ })).toBeVisible()
  await desktop.goto('/station')
  await expect(desktop.page.getByText('Diese Station ist freigegeben')).toBeVisible()
})
