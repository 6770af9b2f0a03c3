// What only a browser can show of a desk that stays true: reloads, a cold cache, dialogs and badges.
import { expect, test } from '../support/browser'
import { COMMAND, deskOn, DIGIT } from '../support/desk'
import { daysFromNow, stockUp } from '../support/gear'

async function stocked({ api, page, signIn }) {
  const gear = await stockUp(api)
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3'])
  await gear.addCase('C1')
  const event = await gear.event('Stadtfest', daysFromNow(1, 2), [[lamp, 3]])
  const addCrew = (firstname: string) =>
    api('POST users', {
      firstname,
      lastname: 'Crew',
      role: 'staff',
      email: `${firstname}@example.org`,
      password: 'lang-genug',
    })
  await signIn()
  const open = async () => {
    await page.goto(`/staff/events/${event.id}/shipping`)
    await deskOn(page).isReady()
  }
  return { gear, lamp, event, addCrew, open, desk: deskOn(page) }
}

test('every desk works offline in a browser that has only opened the packing screen', async ({
  api,
  page,
  signIn,
}) => {
  const { desk, open } = await stocked({ api, page, signIn })
  await open()
  await page.waitForFunction(
    () =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => /(count-page|care-notices)-.*js/.test(name)).length === 2,
  )
  await page.context().setOffline(true)
  await desk.scan('NEW-1', 'Unbekannter Code')
  await page.getByRole('button', { name: 'Aus Liste zuordnen' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Abbrechen' }).click()
  const titles = {
    move: 'Umlagern',
    return: 'Rücknahme',
    label: 'Etikettieren',
    check: 'Case prüfen',
    workshop: 'Werkstatt',
    inspect: 'Geräteprüfung',
    count: 'Inventur',
  }
  for (const [command, name] of Object.entries(titles)) {
    await desk.scan(COMMAND[command], name)
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible()
  }
  // A browser that knows the page only from this visit does not promise to keep its storage.
  await expect(page.getByRole('note').filter({ hasText: 'ungesendete Scans zu behalten' })).toBeVisible()
})

test('a desk whose screen cannot load books nothing', async ({ api, page, signIn }) => {
  const { gear, desk, open } = await stocked({ api, page, signIn })
  await page.route(/move-page/, (route) => route.abort())
  await open()
  await desk.scanAll([COMMAND.move])
  await expect(page.getByText('Diese Seite konnte nicht angezeigt werden')).toBeVisible()
  await desk.scanAll(['C1', 'L1'])
  await expect(page.getByText('Der Packtisch wird nicht angezeigt')).toBeVisible()
  expect(await gear.whereIs('L1')).toBe('Lager > R1')
})

test("a reload keeps the open case, a loan's term and the truck", async ({ api, page, signIn }) => {
  const { gear, desk, open, addCrew } = await stocked({ api, page, signIn })
  const kim = await addCrew('Kim')
  const reload = () => page.reload().then(desk.isReady)
  await open()
  await desk.scanAll([COMMAND.open_case])
  await desk.scan('C1', 'jetzt offen')
  await reload()
  await desk.scan('L1', 'Gepackt in C1')

  await desk.scanAll([COMMAND.lend, kim.code, DIGIT[3]])
  await desk.scan(COMMAND.confirm, 'Gilt für alles')
  await reload()
  await desk.scan('L2', 'Ausgeliehen')
  await desk.hasUnsent(0)
  const [loan] = (await api('GET loans')).data
  expect(Date.parse(loan.due_on)).toBeLessThan(Date.parse(daysFromNow(5)[0]))

  await desk.scan(COMMAND.return, 'Rücknahme')
  await desk.scan('L2', 'Von: Kim Crew')
  await reload()
  await expect(page.locator('.desk-chip')).toHaveText(/Ladung.*Kim Crew/)
  await desk.scan(COMMAND.cancel, 'Abgebrochen')
  await expect(page.locator('.desk-chip')).toHaveCount(0)
  expect(await gear.whereIs('L2')).toBe('Lager > R1')
})

test("the next defect's note waits until the one being typed is saved", async ({ api, page, signIn }) => {
  const { desk, open } = await stocked({ api, page, signIn })
  await open()
  await desk.scanAll([COMMAND.defect, 'L1', DIGIT[4]])
  await page.getByLabel('Was ist defekt?').fill('Linse gesprungen')
  await desk.scanAll([COMMAND.defect])
  await desk.scan('L2', 'LAMP · L2')
  await desk.scanAll([DIGIT[4]])
  await expect(page.getByLabel('Was ist defekt?')).toHaveValue('Linse gesprungen')
  await page.getByRole('button', { name: 'Speichern' }).click()
  await expect(page.getByRole('dialog', { name: 'Defekt: LAMP · L2' })).toBeVisible()
  await expect
    .poll(async () => (await api('GET workshop?q=L1')).data[0].findings[0].note)
    .toBe('Linse gesprungen')
})

test('whoever leaves a desk while it loads is not led back', async ({ api, page, signIn }) => {
  const { event } = await stocked({ api, page, signIn })
  const gate = () => {
    let resolve
    return { promise: new Promise((open) => (resolve = open)), resolve }
  }
  const [replica, nextPage] = [gate(), gate()]
  await page.route(/\/api\/v1\/replica$/, (route) => replica.promise.then(() => route.continue()))
  await page.route(/crew-events-page/, (route) => nextPage.promise.then(() => route.continue()))
  await page.goto(`/staff/events/${event.id}/shipping`)
  await page.getByRole('link', { name: 'Zu den Veranstaltungen' }).click()
  await expect(page).toHaveURL('/staff/events')
  replica.resolve()
  for (let answers = 0; answers < 2; answers++) await page.waitForResponse(/replica\/changes/)
  nextPage.resolve()
  await expect(page.getByRole('heading', { level: 1, name: 'Veranstaltungen' })).toBeVisible()
})

test('a refused badge stops the booking, and known badges take turns offline until they are revoked', async ({
  api,
  page,
  signIn,
}) => {
  const { desk, open, addCrew } = await stocked({ api, page, signIn })
  const crew = [await addCrew('Kim'), await addCrew('Jo'), await addCrew('New')]
  const [kim, jo, stranger] = await Promise.all(
    crew.map(async ({ id }) => (await api(`POST users/${id}/badge`)).badge),
  )
  const signedIn = (name) =>
    expect(page.getByRole('button', { name: `Benutzermenü von ${name} Crew` })).toBeVisible()
  const packers = async () =>
    (await api('GET moves?sort=id')).data
      .filter(({ reason }) => reason === 'pack')
      .map(({ user }) => user.name)
  await page.goto('/station')
  await page.getByLabel('Name der Station').fill('Packplatz')
  await page.getByRole('button', { name: 'Station freigeben' }).click()
  await expect(page.getByText('Diese Station ist freigegeben')).toBeVisible()
  await open()
  await desk.scanAll([jo]).then(() => signedIn('Jo'))
  await desk.scanAll([kim]).then(() => signedIn('Kim'))
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(jo)

  await page.context().setOffline(true)
  await desk.scan(stranger, 'Wer scannt?')
  await desk.scan('L1', 'Nicht gebucht: L1')
  await desk.scanAll([jo]).then(() => signedIn('Jo'))
  await desk.scan('L1', 'Gepackt')
  await api(`DELETE users/${crew[0].id}/badge`)
  const checked = page.waitForResponse(/revoked-badges/, { timeout: 60_000 })
  await page.context().setOffline(false)
  await expect.poll(packers, { timeout: 60_000 }).toEqual(['Jo Crew'])
  await (await checked).finished()
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Kim@')

  await page.context().setOffline(true)
  await desk.scan(kim, 'Wer scannt?')
  await desk.scan(DIGIT[1], 'Weiter als Jo Crew')
})
