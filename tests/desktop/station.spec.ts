import { chmod, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { fillLogin } from '../support/browser'
import { expect, test } from '../support/desktop'
import { RECORDED } from '../support/recorded-reports'
import { ADMIN, apiAs } from '../support/served-rampe'
import { DEVICES } from '../support/usb-devices'

test('USB scanners come and go, are read, and are answered with a sound', async ({ desktop, server }) => {
  // Stands in for the loudspeaker: the system's player, which notes what it is given.
  const played = path.join(desktop.profile, 'played')
  for (const name of ['paplay', 'afplay']) {
    await writeFile(path.join(desktop.profile, name), `#!/bin/sh\necho "$1" >> "${played}"\n`)
    await chmod(path.join(desktop.profile, name), 0o755)
  }
  await desktop.connectTo(server.url)
  const page = await desktop.launch({ env: { PATH: desktop.profile + path.delimiter + process.env.PATH } })
  await page.getByRole('link', { name: 'Station und Server einrichten' }).click()
  const scans = page.getByRole('log').locator('code')
  await expect(page.getByText('Kein bekannter USB-Scanner')).toBeVisible()

  await Promise.all([
    ...['honeywell', 'zebra', 'newland'].map((make) => desktop.plugIn(make)),
    desktop.plugIn({
      ...DEVICES.zebra,
      path: 'snapi',
      product: 'LS2208',
      productId: 0x1900,
      usagePage: 0xff45,
    }),
    desktop.plugIn({ ...DEVICES.zebra, path: 'forbidden', product: 'DS4608', forbidden: true }),
  ])
  await expect(page.getByText(/Xenon 1900.*bereit/)).toBeVisible()
  await expect(page.getByText(/LS2208.*Diesen Modus versteht Rampe nicht/)).toBeVisible()
  await expect(page.getByText(/DS4608.*Kein Zugriff/)).toBeVisible()

  await desktop.sendReports('zebra', RECORDED.zebra.barcode)
  // Two scanners in the middle of long codes at once.
  for (const index of RECORDED.zebra.qr.keys()) {
    for (const make of ['zebra', 'honeywell']) await desktop.sendReports(make, [RECORDED[make].qr[index]])
  }
  await desktop.scan('Größe-1', 'newland')
  await desktop.sendReports('honeywell', RECORDED.honeywell.barcode)
  const lorem = /^Lorem ipsum [\w ,.]{417} id est laborum\.$/
  await expect(scans).toHaveText(['306030209223', 'Größe-1', lorem, lorem, '306030209223'])
  await expect
    .poll(() => desktop.written())
    .toContainEqual({ path: DEVICES.honeywell.path, bytes: [0x04, 0x40] })
  expect((await desktop.written()).filter((report) => report.path !== DEVICES.honeywell.path)).toEqual([])
  if (process.platform !== 'win32')
    await expect.poll(() => readFile(played, 'utf8').catch(() => '')).toContain('done.wav')

  await desktop.unplug('honeywell')
  await expect(page.getByText('Xenon 1900')).toBeHidden()
  await desktop.plugIn('honeywell')
  await desktop.scan('WIEDER-DA')
  await expect(scans.first()).toHaveText('WIEDER-DA')
})

test("a kiosk keeps its enrolment, and only an admin's password ends it", async ({ desktop, server }) => {
  const api = await apiAs(server.url, ADMIN)
  const crew = { email: 'crew@example.org', password: ADMIN.password }
  const { id } = await api('POST users', { ...crew, firstname: 'Carl', lastname: 'Crew', role: 'staff' })
  const { badge } = await api(`POST users/${id}/badge`)
  const windowState = () =>
    desktop.app.evaluate(({ BrowserWindow, Menu, powerSaveBlocker }) => ({
      kiosk: BrowserWindow.getAllWindows()[0].isKiosk(),
      menu: process.platform !== 'darwin' && Menu.getApplicationMenu() !== null,
      awake: powerSaveBlocker.isStarted(0),
    }))
  const askAdmin = async (account) => {
    await desktop.page.getByRole('button', { name: 'Als Administrator entsperren' }).first().click()
    await fillLogin(desktop.page, account)
  }

  await desktop.connectTo(server.url)
  let page = await desktop.launch()
  await desktop.goto('/station')
  await askAdmin(ADMIN)
  await page.getByRole('button', { name: 'Station freigeben' }).click()
  await expect(page.getByText('Diese Station ist freigegeben')).toBeVisible()
  await page.getByRole('switch', { name: 'Kiosk-Modus' }).click()
  await expect(page.getByRole('switch', { name: 'Kiosk-Modus' })).toBeChecked()

  await desktop.kill()
  page = await desktop.launch()
  await desktop.goto('/staff/stock')
  await expect(page.getByText('Scannen Sie Ihren Ausweis')).toBeVisible()
  expect(await windowState()).toMatchObject({ menu: false, awake: true })
  await desktop.plugIn()
  await desktop.scan(badge)
  await expect(page.getByRole('button', { name: 'Benutzermenü von Carl Crew' })).toBeVisible()

  await desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect(page.getByRole('switch', { name: 'Kiosk-Modus' })).toBeDisabled()
  await expect(page.evaluate(() => window.rampe.call('desktop:configure', { kiosk: false }))).rejects.toThrow(
    "admin's password",
  )
  await askAdmin(crew)
  await expect(page.getByText('Dieses Konto ist kein Administrator')).toBeVisible()
  await fillLogin(page, ADMIN)
  await page.getByRole('switch', { name: 'Kiosk-Modus' }).click()
  await expect.poll(windowState).toEqual({ kiosk: false, menu: false, awake: false })

  await desktop.quit()
  await desktop.launch({ args: ['--kiosk'] })
  expect(await windowState()).toMatchObject({ menu: false, awake: true })
})

test('the desktop starts with the system, saves files and prints without asking', async ({
  desktop,
  server,
}) => {
  test.skip(process.platform !== 'linux', 'Elsewhere this would change the real login items.')
  const inProfile = (name) => path.join(desktop.profile, name)
  // Stands in for the printer.
  await writeFile(inProfile('lp'), `#!/bin/sh\necho "$@" $(cat "$7") > "${inProfile('printed')}"\n`, {
    mode: 0o755,
  })
  await desktop.connectTo(server.url)
  const page = await desktop.launch({ env: { PATH: desktop.profile + path.delimiter + process.env.PATH } })
  await desktop.goto('/station')

  const autostart = () =>
    readFile(path.join(desktop.env.XDG_CONFIG_HOME, 'autostart/rampe.desktop'), 'utf8').catch(() => '')
  const withSystem = page.getByRole('switch', { name: 'Mit dem Computer starten' })
  await withSystem.click()
  await expect(withSystem).toBeChecked()
  expect(await autostart()).toMatch(/^Exec=".*electron"/m)
  await withSystem.click()
  await expect.poll(autostart).toBe('')

  await desktop.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, inProfile('saved'))
  await page.evaluate(async () => {
    const bytes = new TextEncoder().encode('%PDF')
    await window.rampe.call('file:save', { name: 'label.pdf', bytes })
    await window.rampe.call('pdf:print', { bytes, printer: 'Zebra', widthMm: 57, heightMm: 32 })
  })
  expect(await readFile(inProfile('saved'), 'utf8')).toBe('%PDF')
  expect(await readFile(inProfile('printed'), 'utf8')).toMatch(
    /^-d Zebra -o media=Custom\.57x32mm .* %PDF\n$/,
  )
})
