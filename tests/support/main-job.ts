// The job that Rampe is for, through its screens: import gear, book an event, scan it out and back in.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test, type Page } from '@playwright/test'
import Papa from 'papaparse'
import { COMMAND, deskOn } from './desk'
import { scan } from './scanner'
import { CLI, type Api } from './served-rampe'

/** Another list of 627 articles and 6,550 pieces in Rampe's own format may be named instead. */
const STOCK_LIST = process.env.RAMPE_TEST_STOCK_LIST ?? 'tests/fixtures/lighting-fixtures.csv'

/** For an import, or for 40 scans that arrive at once. */
const LONG = { timeout: 60_000 }

interface App {
  page: Page
  goto(path: string): Promise<unknown>
  /** Ends the app and starts it again on the same profile. */
  restart(): Promise<Page>
  api(): Promise<Api>
  dataDir: string
}

async function stockOf(api: Api) {
  const pages = await Promise.all([1, 2].map((page) => api(`GET stock?per_page=500&page=${page}`)))
  return pages
    .flatMap(({ data }) =>
      data.map(({ article, amount, packable }) => `${article.code} ${amount} ${packable.code}`),
    )
    .sort()
}

export async function doMainJob(app: App) {
  let { page } = app
  const { data: rows } = Papa.parse<Record<string, string>>(readFileSync(STOCK_LIST, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  })
  const imported = rows.map(({ code, amount, shelf }) => `${code} ${amount} ${shelf}`).sort()
  const [wrong, ...booked] = rows
    .filter((row, index) => index % 7 === 0 && Number(row.amount) > 2)
    .slice(0, 21)
  const pieces = booked.flatMap(({ code }) => [code, code])

  await test.step('import', async () => {
    await app.goto('/admin/import')
    await page.locator('input[type=file]').setInputFiles(STOCK_LIST)
    await page.getByRole('button', { name: 'Importieren' }).click()
    await expect(page.getByText('Der Import ist abgeschlossen.')).toBeVisible(LONG)
    expect([rows.length, rows.reduce((total, row) => total + Number(row.amount), 0)]).toEqual([627, 6_550])
    expect(await stockOf(await app.api())).toEqual(imported)
  })

  await test.step('book 20 lines', async () => {
    await app.goto('/staff/events')
    await page.getByRole('main').getByRole('link', { name: 'Neue Veranstaltung' }).first().click()
    await page.getByLabel('Name der Veranstaltung').fill('Stadtfest')
    const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)
    for (const name of [/^\W*Beginn$/, /^\W*Ende$/]) await page.getByRole('textbox', { name }).fill(day)
    await page.getByRole('button', { name: 'Weiter zum Material' }).click()
    await expect(page.getByRole('combobox', { name: 'Artikel suchen oder scannen' })).toBeVisible()
    for (const code of pieces) await scan(page, code)
    const api = await app.api()
    await expect
      .poll(async () => (await api('GET events')).data[0].totals, LONG)
      .toMatchObject({ lines: 20, booked: 40 })
    await page.getByRole('button', { name: 'Bestätigen' }).click()
    await page.getByRole('link', { name: 'Packen' }).click()
  })

  await test.step('pack, with three mistakes, and ship', async () => {
    const desk = deskOn(page)
    await desk.isReady()
    await desk.scanAll([...pieces.slice(0, 30), wrong.code, 'NO-SUCH-CODE', pieces[0], ...pieces.slice(30)])
    await expect(desk.progress).toHaveText('40 von 40 gepackt', LONG)
    const mistakes = page.getByRole('region', { name: 'Letzte Scans' }).locator('li.error')
    await expect(mistakes).toHaveText([/Mehr als gebucht/, /Unbekannter Code/, /Nicht auf der Liste/])
    await desk.scan(COMMAND.depart, 'Abgefahren')
    await desk.hasUnsent(0)
  })

  await test.step('restart, return everything, and close', async () => {
    const { pathname } = new URL(page.url())
    page = await app.restart()
    await app.goto(pathname)
    const desk = deskOn(page)
    await desk.isReady()
    await expect(page.getByRole('button', { name: 'Versand' })).toHaveAttribute('aria-pressed', 'true')
    await desk.scan(COMMAND.return, 'Rücknahme')
    await desk.scanAll(pieces)
    await expect(desk.progress).toHaveText('40 von 40 zurück', LONG)
    await desk.scan(COMMAND.confirm, 'Abgeschlossen')
    await desk.hasUnsent(0)
  })

  const api = await app.api()
  expect((await api('GET events')).data).toMatchObject([
    { status: 'closed', totals: { packed: 40, returned: 40 } },
  ])
  expect(await stockOf(api)).toEqual(imported)
  expect(String(execFileSync(process.execPath, [CLI, 'verify', '--data', app.dataDir]))).toContain(
    'every balance agrees',
  )
}
