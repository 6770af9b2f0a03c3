import { expect, test } from '../support/browser'
import { COMMAND, deskOn, numbered } from '../support/desk'
import { daysFromNow, stockUp } from '../support/gear'
import { ENTER, keysFor, pressKeys } from '../support/scanner'

async function openJob({ api, page, signIn }, booked = 3) {
  const gear = await stockUp(api)
  const [lamp, cable] = [await gear.article('LAMP', numbered('L', 30)), await gear.article('CABLE', 50)]
  const event = await gear.event('Stadtfest', daysFromNow(1, 2), [
    [lamp, booked],
    [cable, booked],
  ])
  await signIn()
  await page.goto(`/staff/events/${event.id}/shipping`)
  const desk = deskOn(page)
  await desk.isReady()
  return { gear, lamp, cable, event, desk }
}

test('a torn label is typed, a scan is undone, and neither a second Enter nor a full disk books anything', async ({
  api,
  page,
  signIn,
}) => {
  const { gear, desk, event, cable } = await openJob({ api, page, signIn })
  await page.keyboard.press('F2')
  await page.keyboard.type('l17', { delay: 120 })
  await page.keyboard.press('Enter')
  await expect(desk.verdict).toContainText('LAMP · L17')

  await page.keyboard.type('cab', { delay: 120 })
  await expect(page.getByTitle('CABLE · CABLE')).toBeVisible()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(desk.progress).toHaveText('2 von 6 gepackt')
  await expect(desk.verdict).toContainText('Gepackt')

  await page.getByRole('button', { name: 'Rückgängig: LAMP · L17' }).click()
  await expect(desk.verdict).toContainText('Rückgängig gemacht')
  await page.getByLabel('Menge').fill('1,5')
  await desk.scan('CABLE', 'ganze Zahlen')
  await pressKeys(page, [...keysFor('CABLE'), ENTER, ENTER])
  await expect(desk.verdict).toContainText('2 / 3')
  await desk.hasUnsent(0)
  expect(await gear.whereIs('L17')).toBe('Lager > R1')
  expect((await gear.line(event, cable)).packed).toBe(2)

  await test.step('a typed name books its only match, and waits where there are several', async () => {
    await page.keyboard.press('F2')
    await page.keyboard.type('cab', { delay: 120 })
    await page.keyboard.press('Enter', { delay: 120 })
    await expect(desk.verdict).toContainText(/Gepackt.*CABLE.*3 \/ 3/)

    await page.keyboard.type('lam', { delay: 120 })
    await expect(page.getByTitle('L2 · LAMP', { exact: true })).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(page.getByTitle('L2 · LAMP', { exact: true })).toBeHidden()
    await page.keyboard.press('Enter')
    await page.getByTitle('L2 · LAMP', { exact: true }).click()
    await expect(desk.verdict).toContainText('LAMP · L2')
    await expect(desk.progress).toHaveText('4 von 6 gepackt')
  })

  await test.step('a scan that cannot be stored is never called done', async () => {
    await page.evaluate(() => {
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('The disk is full.', 'QuotaExceededError')
      }
    })
    await desk.scan('L1', 'Nicht gebucht', 'keine Scans speichern')
    expect(await gear.whereIs('L1')).toBe('Lager > R1')
  })
})

test('a case brings the lines that it changed into view', async ({ api, page, signIn }) => {
  const gear = await stockUp(api)
  const lines = []
  for (const code of numbered('A', 15)) lines.push([await gear.article(code, 1), 1])
  const box = await gear.addCase('C1')
  for (const code of ['A14', 'A15']) await gear.move(code, box)
  await gear.article('OTHER', 1, await gear.addCase('C2'))
  const event = await gear.event('Stadtfest', daysFromNow(1, 2), lines)
  await signIn()
  await page.goto(`/staff/events/${event.id}/shipping`)
  const desk = deskOn(page)
  await desk.isReady()

  await desk.scan('C2', 'Nicht auf der Liste')
  await expect(desk.verdict.getByRole('button')).toHaveText([/Trotzdem packen/])
  await desk.scan('C1', 'Gepackt')
  const changed = page.getByRole('region', { name: 'Packliste' }).locator('[aria-current]')
  await expect(changed).toHaveText([/A14.*1 \/ 1/, /A15.*1 \/ 1/])
  await expect(changed.first()).toBeInViewport()
})

test('an unknown code that is assigned on the spot needs no second scan', async ({ api, page, signIn }) => {
  const { gear, desk } = await openJob({ api, page, signIn })
  await gear.addShelf('R2')
  await desk.scan(COMMAND.move, 'Umlagern')
  await desk.scan('R2', 'Ziel')
  await desk.scan('FOREIGN-1', 'Unbekannter Code')
  await desk.scan(COMMAND.confirm, 'wozu er gehört')
  await desk.scan('L5', 'Umgelagert → R2')

  await desk.scan('FOREIGN-2', 'Unbekannter Code')
  await page.getByRole('button', { name: 'Aus Liste zuordnen' }).click()
  await page.getByRole('dialog').getByLabel('Artikel', { exact: true }).fill('CAB')
  await page.getByTitle('CABLE · CABLE').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Zuordnen' }).click()
  await expect(desk.verdict).toContainText(/Umgelagert → R2.*CABLE/)
  await desk.hasUnsent(0)
  expect(await gear.whereIs('FOREIGN-1')).toBe('Lager > R2')
})

test('against a slow server, 30 scans are answered by the station and booked in order', async ({
  api,
  page,
  signIn,
}) => {
  const { gear, desk, lamp } = await openJob({ api, page, signIn })
  await gear.addShelf('R2')
  await desk.scan(COMMAND.move, 'Umlagern')
  await desk.scan('R2', 'Ziel')
  let release
  const held = new Promise((resolve) => (release = resolve))
  await page.route('**/api/v1/scans', (route) => held.then(() => route.continue()))
  await desk.scanAll(numbered('L', 30))
  await expect(desk.verdict).toContainText('LAMP · L30')
  await expect(desk.connection).toContainText(/Server langsam.*30 ungesendet/)

  release()
  await desk.hasUnsent(0)
  const { data } = await api(`GET moves?article_id=${lamp.id}&per_page=30`)
  expect(data.map((move) => move.entity_code).reverse()).toEqual(numbered('L', 30))
})

test("two stations see each other's work, and the last piece is packed once", async ({
  api,
  page,
  signIn,
  browser,
  baseURL,
}) => {
  const { desk, event } = await openJob({ api, page, signIn }, 1)
  const otherPage = await (await browser.newContext({ baseURL, locale: 'de-DE' })).newPage()
  await signIn('admin', otherPage)
  await otherPage.goto(`/staff/events/${event.id}/shipping`)
  const other = deskOn(otherPage)
  await other.isReady()

  await desk.scan('L1', 'Gepackt')
  await expect(other.progress).toHaveText('1 von 2 gepackt')
  await other.scan('L1', 'Schon gepackt')
  await other.scan('CABLE', 'Gepackt')
  await expect(desk.progress).toHaveText('2 von 2 gepackt')
  await desk.scan('CABLE', 'Mehr als gebucht')
  await otherPage.close()
})

test('offline scans stay with whoever made them, and a piece moved meanwhile becomes a conflict', async ({
  api,
  page,
  signIn,
}) => {
  const { gear, desk, event, lamp } = await openJob({ api, page, signIn }, 20)
  const crew = { email: 'crew@example.org', password: 'ein langes Passwort' }
  await api('POST users', { ...crew, firstname: 'Carl', lastname: 'Crew', role: 'staff' })
  await page.route('**/api/v1/{scans,replica}{,/**}', (route) => route.abort())
  await desk.scanAll(numbered('L', 20))
  await expect(desk.progress).toHaveText('20 von 40 gepackt')
  await desk.scan('L21', 'Mehr als gebucht')
  await desk.scan('L3', 'Schon gepackt')
  await gear.move('L7', await gear.addShelf('R2'))

  await desk.scan(COMMAND.sign_out)
  await expect(page).toHaveURL(/login/)
  await signIn(crew)
  await page.goto(`/staff/events/${event.id}/shipping`)
  await expect(desk.progress).toHaveText('20 von 40 gepackt')
  await desk.hasUnsent(22)
  await page.unrouteAll()
  await desk.hasUnsent(0)

  await page.getByRole('link', { name: /Konflikt/ }).click()
  const conflict = page.getByRole('row', {
    name: /LAMP · L7.*Packen → Stadtfest.*Wurde inzwischen bewegt.*R2/,
  })
  await conflict.getByRole('button', { name: 'Buchen' }).click()
  await expect(conflict).toBeHidden()
  // With L7 set aside there was room for L21, but the person had heard a refusal and put it back.
  await page
    .getByRole('row', { name: /L21.*Wäre richtig gewesen/ })
    .getByRole('button', { name: 'Verwerfen' })
    .click()
  await expect(page.getByText('Keine offenen Konflikte')).toBeVisible()
  expect((await gear.line(event, lamp)).packed).toBe(20)
  const [move] = (await api(`GET moves?article_id=${lamp.id}`)).data
  expect(move).toMatchObject({ user: { name: 'Anna Admin' }, via_user: { name: 'Carl Crew' } })
})
