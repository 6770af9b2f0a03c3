// A driver's phone: 390 px, a video file as its camera, and a profile that outlives the browser.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { chromium, type BrowserContext, type Page } from '@playwright/test'
import bwip from 'bwip-js'
import { PNG } from 'pngjs'
import { ADMIN, expect, fillLogin, test as base } from '../support/browser'
import { layCable } from '../support/cable'
import { cameraFlags, film, printed, type Picture } from '../support/camera'
import { deskOn } from '../support/desk'
import { daysFromNow, stockUp } from '../support/gear'
import { hasPoppler, pagesOf } from '../support/read-pdf'
import { apiClient, ServedRampe } from '../support/served-rampe'

const EAN = '4006381333931'
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }

const test = base.extend({
  phone: async ({ launchOptions }, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'rampe-phone-'))
    const video = path.join(folder, 'camera.y4m')
    film(video, [[null, 1]])
    const problems: string[] = []
    let browser: BrowserContext | undefined
    async function start(url: string) {
      await browser?.close()
      const args = [...launchOptions.args, ...cameraFlags(video)]
      browser = await chromium.launchPersistentContext(path.join(folder, 'profile'), {
        ...launchOptions,
        ...PHONE,
        args,
        locale: 'de-DE',
        reducedMotion: 'reduce',
      })
      browser.on(
        'request',
        (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && problems.push(request.url()),
      )
      browser.on(
        'console',
        (message) => /Missing text|Content Security/.test(message.text()) && problems.push(message.text()),
      )
      const [page] = browser.pages()
      await page.goto(url)
      return page
    }
    await use({ start, video, folder })
    await browser?.close()
    rmSync(folder, { recursive: true })
    expect(problems).toEqual([])
  },
})

async function signIn(page: Page) {
  await fillLogin(page)
  await page.waitForURL((url) => url.pathname !== '/login')
  await page.goto(new URL('/staff/trips', page.url()).href)
  await expect(page.getByTestId('stored')).toBeVisible({ timeout: 60_000 })
}

async function fitsThePhone(page: Page) {
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0)
}

test('a phone scans printed labels, restarts offline, takes a signature, and the signed PDF follows', async ({
  api,
  server,
  phone,
}) => {
  test.skip(!hasPoppler, 'Poppler prints the labels.')
  test.setTimeout(300_000)
  const gear = await stockUp(api)
  const lamp = await gear.article('LAMP', ['L1', 'L2'])
  const tape = await gear.article('TAPE', 9, gear.shelf, { ean: EAN })
  await gear.move('L1', await gear.addCase('CASE-1'))
  const event = await gear.event('Stadtfest', daysFromNow(1, 2), [
    [lamp, 2],
    [tape, 2],
  ])
  await api(`PUT events/${event.id}`, {
    address: 'Markt 1\nKassel',
    contact_name: 'Rita Roth',
    contact_phone: '+49 (0)561 12-34',
  })
  for (const [code, amount] of [['CASE-1'], ['L2'], ['TAPE', 2]]) await gear.pack(event, code, { amount })
  const van = await api('POST vehicles', { name: 'Sprinter' })
  await api(`POST events/${event.id}/trips`, {
    name: 'Früh',
    vehicle_id: van.id,
    driver_id: (await api('GET auth/user')).id,
  })
  await api('PUT settings', { data: [{ key: 'legal.hireTerms', value: 'Trocken halten.' }] })

  const { token } = await apiClient(server.url)('POST auth/login', ADMIN)
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const pdfOf = async (route: string, init = {}) =>
    new Uint8Array(await (await fetch(`${server.url}/api/v1/${route}`, { headers, ...init })).arrayBuffer())
  async function label(code: string, symbology: string) {
    const elements = [{ type: 'code', symbology, x: 2, y: 2, width: 58, height: 25 }]
    const design = { width: 62, height: 29, dpi: 300, sheet: null, elements }
    return printed(
      await pdfOf('labels/pdf', { method: 'POST', body: JSON.stringify({ texts: [{ code }], design }) }),
    )
  }
  const png = PNG.sync.read(
    await bwip.toBuffer({
      bcid: 'ean13',
      text: EAN,
      scale: 3,
      height: 15,
      padding: 12,
      backgroundcolor: 'FFFFFF',
    }),
  )
  const ean = { width: png.width, height: png.height, grey: png.data.filter((_, index) => index % 4 === 0) }

  const cable = await layCable(server.url)
  let page = await phone.start(cable.url)
  async function show(scenes: [Picture | null, number][], check: () => Promise<unknown>) {
    film(phone.video, scenes)
    await page.getByRole('button', { name: 'Mit Kamera scannen' }).click()
    await check()
    await fitsThePhone(page)
    await page.getByRole('button', { name: 'Kamera aus' }).click()
  }
  const says = (text: string) => () => expect(deskOn(page).verdict).toContainText(text, { timeout: 40_000 })
  await signIn(page)
  await page.getByRole('link', { name: /Stadtfest · Früh/ }).click()
  await expect(page.getByRole('link', { name: /Rita Roth/ })).toHaveAttribute('href', 'tel:+495611234')
  await expect(page.getByRole('link', { name: /Markt 1/ })).toHaveAttribute(
    'href',
    /query=Markt%201%2C%20Kassel$/,
  )
  await page.getByRole('button', { name: 'Verladen' }).click()
  await show([[await label('CASE-1', 'qrcode'), 1]], says('1 von 1 Case,'))
  await show([[await label('L2', 'code128'), 1]], says('LAMP · L2'))

  cable.cut()
  await show([[ean, 1]], async () => {
    await says('TAPE')()
    // Nothing is to happen, so there is nothing to wait for but time.
    await page.waitForTimeout(2_500)
    await deskOn(page).hasUnsent(1)
  })
  await show(
    [
      [null, 4],
      [ean, 2],
    ],
    () => deskOn(page).hasUnsent(2),
  )

  page = await phone.start(`${cable.url}/staff/trips`)
  await page.getByRole('link', { name: /Stadtfest · Früh/ }).click()
  await page.getByRole('button', { name: 'Verladen' }).click()
  await show([[await label('RPCMDDEPART', 'datamatrix'), 1]], says('Abgefahren'))
  await page.goBack()
  await page.getByRole('button', { name: 'Vor Ort zählen' }).click()
  await page.getByRole('button', { name: 'Schaden' }).click()
  await page.getByRole('button', { name: 'LAMP ohne Scan buchen' }).click()
  await deskOn(page).verdict.getByRole('button').last().click()
  await page.getByRole('dialog').getByRole('textbox').fill('Glas gesprungen')
  await page.locator('input[type=file]').setInputFiles('resources/icon.png')
  await page.getByRole('button', { name: 'Speichern' }).click()
  await says('Glas gesprungen')()

  await page.getByRole('link', { name: 'Unterschrift' }).click()
  await expect(page.getByRole('main')).toContainText(/Sie erhalten 4 Stück.*L1, L2.*CASE-1.*Trocken halten/)
  await page.getByLabel('Ihr Name').fill('Rita Roth')
  await page.getByRole('button', { name: 'Empfang bestätigen' }).click()
  await expect(page.getByText('Bitte unterschreiben Sie im Feld.')).toBeVisible()
  const pad = page.getByRole('img', { name: /unterschreiben/ })
  await pad.dragTo(pad, { sourcePosition: { x: 30, y: 90 }, targetPosition: { x: 280, y: 30 }, steps: 8 })
  await fitsThePhone(page)
  await page.getByRole('button', { name: 'Empfang bestätigen' }).click()
  await expect(page.getByText('Auf diesem Gerät gespeichert.')).toBeVisible()
  expect((await api('GET documents')).data).toEqual([])

  cable.mend()
  await deskOn(page).hasUnsent(0)
  expect((await api('GET workshop')).data[0].findings).toMatchObject([
    { note: 'Glas gesprungen', photo: expect.stringMatching(/\.jpg$/) },
  ])
  await page.goto(`${cable.url}/events/documents/${event.id}`)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Mit Unterschrift' }).click(),
  ])
  expect(pagesOf(readFileSync(await download.path()))).toEqual([
    expect.stringMatching(
      /Lieferschein LS.*CASE-1.*L1.*L2.*2 TAPE.*Trocken halten.*Vollständig erhalten: Rita Roth/,
    ),
  ])
  expect((await api('GET conflicts')).data).toEqual([])
})

test('an update waits while a desk is open, and keeps the unsent scans @long', async ({ phone }) => {
  test.setTimeout(180_000)
  // A copy of the build, so that this server alone gets a new version.
  const build = path.join(phone.folder, 'out')
  for (const part of ['server', 'renderer'])
    cpSync(`out/${part}`, path.join(build, part), { recursive: true })
  symlinkSync(path.resolve('node_modules'), path.join(phone.folder, 'node_modules'))
  const server = await ServedRampe.launch([], [], path.join(build, 'server/cli.js'))
  try {
    await server.createAdmin()
    const api = apiClient(server.url, (await apiClient(server.url)('POST auth/login', ADMIN)).token)
    const gear = await stockUp(api)
    const lamp = await gear.article('LAMP', ['L1'])
    const event = await gear.event('Stadtfest', daysFromNow(1, 2), [[lamp, 1]])
    const cable = await layCable(server.url)
    const page = await phone.start(cable.url)
    const desk = deskOn(page)
    await signIn(page)
    await page.getByRole('link', { name: /Stadtfest/ }).click()
    await desk.isReady()
    appendFileSync(path.join(build, 'renderer/sw.js'), '\n// The next version.')
    const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
    await expect.poll(isWaiting).toBe(true)
    cable.cut()
    await desk.scan('L1', 'Gepackt')

    const other = await page.context().newPage()
    await other.goto(`${cable.url}/staff/trips`)
    await other.getByRole('button', { name: 'Jetzt laden' }).click()
    await expect(other.getByText('ein Packtisch offen')).toBeVisible()
    await other.close()
    await expect(desk.verdict).toContainText('Gepackt')

    await page.goBack()
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Jetzt laden' }).click()])
    await desk.hasUnsent(1)
    await expect.poll(isWaiting).toBe(false)
    cable.mend()
    await desk.hasUnsent(0)
    expect((await gear.line(event, lamp)).packed).toBe(1)
  } finally {
    await server.remove()
  }
})

test.describe('on plain http', () => {
  test.use(PHONE)

  test('a phone is told why it has no camera', async ({ page, signIn }) => {
    await signIn()
    await page.goto('/staff/move')
    await page.getByRole('button', { name: 'Mit Kamera scannen' }).click()
    await expect(page.getByText('nur über https')).toBeVisible()
  })
})
