import { expect, test } from '../support/browser'
import { COMMAND, deskOn, DIGIT, numbered } from '../support/desk'
import { daysFromNow, stockUp } from '../support/gear'
import { scan as type } from '../support/scanner'

/** The case C1, with L1 to L3 and four cables, is out on an event. L4 to L6 and 20 cables are on the shelf R1. */
async function openDesk({ api, page, signIn }, path: string, prepare?: (gear) => Promise<unknown>) {
  const gear = await stockUp(api)
  const box = await gear.addCase('C1')
  const [lamp, cable] = [await gear.article('LAMP', numbered('L', 6)), await gear.article('CABLE', 24)]
  for (const code of numbered('L', 3)) await gear.move(code, box)
  await gear.move('CABLE', box, { amount: 4 })
  const event = await gear.event('Stadtfest', daysFromNow(-2, -1), [
    [lamp, 3],
    [cable, 4],
  ])
  await gear.pack(event, 'C1')
  await gear.setStatus(event, 'shipping')
  await prepare?.(gear)
  await signIn()
  await page.goto(path)
  const desk = deskOn(page)
  await desk.isReady()
  return { gear, box, lamp, cable, event, ...desk }
}

test('defects are marked during a return, and settled in the workshop', async ({ api, page, signIn }) => {
  const { scan, hasUnsent, verdict } = await openDesk({ api, page, signIn }, '/staff/return')
  await scan(COMMAND.defect, 'Scannen Sie, was defekt ist')
  await scan('L1', 'Defekt und gesperrt', 'Gebucht auf ')
  await scan(DIGIT[4])
  await page.getByLabel('Was ist defekt?').fill('Linse gesprungen')
  await page.locator('input[type=file]').setInputFiles({
    name: 'photo.png',
    mimeType: 'image/png',
    buffer: await page.screenshot({ clip: { x: 0, y: 0, width: 60, height: 60 } }),
  })
  await page.getByRole('button', { name: 'Entfernen' }).waitFor()
  await page.getByRole('button', { name: 'Speichern' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.context().setOffline(true)
  await scan(COMMAND.defect, 'was defekt ist')
  await scan(DIGIT[2], 'Menge: 2')
  await scan('CABLE', 'Defekt und gesperrt', '2 × CABLE')
  await scan(DIGIT[2], 'Defekt notiert', 'Kabel oder Stecker')
  await scan('L2', 'Zurück → C1')
  await page.context().setOffline(false)
  await hasUnsent(0)
  expect((await api('GET workshop')).data).toMatchObject([
    { amount: 2, findings: [{ note: 'Kabel oder Stecker', event: { name: 'Stadtfest' } }] },
    { findings: [{ note: 'Linse gesprungen', photo: expect.stringMatching(/jpg$/) }] },
  ])

  await scan(COMMAND.workshop, 'Werkstatt')
  await page.getByRole('button', { name: '2 × CABLE wählen' }).click()
  await expect(verdict).toContainText(/Repariert oder ausbuchen.*2 × CABLE/)
  await scan(COMMAND.cancel, 'Abgebrochen')
  await scan(DIGIT[3], 'Menge: 3')
  await scan('CABLE', 'Nur 2 als defekt gemeldet')
  await scan('L1', 'Repariert oder ausbuchen?')
  await scan(DIGIT[1], /^Repariert(?! oder)/)
  await scan('CABLE', 'Repariert oder ausbuchen?')
  await scan(DIGIT[2], 'Aus dem Bestand nehmen?')
  await scan(COMMAND.confirm, 'Ausgebucht')
  await scan(COMMAND.undo, 'Nichts rückgängig zu machen')
  await expect(
    page.getByRole('region', { name: 'Wartet auf die Werkstatt' }).getByRole('listitem'),
  ).toHaveText([/1 × CABLE/])
})

test('the inspection desk lists what is due, and a scan leaves its fields as they are', async ({
  api,
  page,
  signIn,
}) => {
  const { lamp, scan } = await openDesk({ api, page, signIn }, '/staff/inspect')
  await api(`PUT articles/${lamp.id}`, { inspection_months: 12 })
  await page.getByText('Binnen 30 Tagen fällig: 6').waitFor()
  await page.getByLabel('Schutzleiterwiderstand').fill('0,12')
  const date = page.getByLabel('Prüfdatum')
  await date.fill('01.01.2020')
  await scan('L1', 'Schon am 01.01.2021 abgelaufen', 'Schutzleiter 0,12 Ω')
  await expect(date).toHaveValue('01.01.2020')
})

test('a loan gets its term by scanning, and a missing piece is found on any page', async ({
  api,
  server,
  page,
  signIn,
}) => {
  const { gear, event, scan, hasUnsent } = await openDesk({ api, page, signIn }, '/staff/move')
  await scan((await api('GET auth/user')).code, 'Ausleihe an', 'Zurück bis')
  await scan(DIGIT[3], 'Menge: 3')
  await scan(COMMAND.confirm, 'Gilt für alles')
  await scan('L4', 'Ausgeliehen an')
  await hasUnsent(0)
  const [loan] = (await api('GET loans')).data
  expect(Math.abs(Date.parse(loan.due_on) - Date.parse(daysFromNow(3)[0]))).toBeLessThan(1.1 * 86_400_000)
  await api(`PUT loans/${loan.id}`, { due_on: '2020-01-01' })
  await gear.setStatus(event, 'closed', { settle_remaining: true })

  await page.goto('/staff/dashboard')
  await page.getByRole('link', { name: '1 Ausleihe überfällig' }).click()
  await expect(page.getByRole('row', { name: /L4/ })).toContainText('überfällig')
  await page.getByRole('tab', { name: 'Vermisst' }).click()
  await expect(page.getByRole('row', { name: /L2/ })).toContainText(/Stadtfest.*C1.*vermisst seit/)
  await type(page, 'L2')
  await expect(page.getByText('L2: War vermisst und ist jetzt gefunden')).toBeVisible()
  expect((await api('GET missing?q=L2')).data).toEqual([])

  await page.getByRole('dialog').getByRole('button', { name: 'Schließen' }).click()

  // The first answer is lost on its way back, so the person saves again.
  await page.route(
    '**/api/v1/move',
    async (route) => {
      await route.fetch({ url: `${server.url}/api/v1/move` })
      await route.abort()
    },
    { times: 1 },
  )
  await page.getByRole('row', { name: /CABLE/ }).getByRole('button', { name: 'Gefunden' }).click()
  const found = page.getByRole('dialog')
  await found.getByLabel('Menge').fill('1')
  await found.getByRole('button', { name: 'Speichern' }).click()
  await expect(found).toContainText('nicht erreichbar')
  await found.getByRole('button', { name: 'Speichern' }).click()
  await expect(found).toBeHidden()
  expect((await api('GET missing?q=CABLE')).data).toMatchObject([{ amount: 3 }])
})

test('scans that outrun the screen all count, in a case that is opened and beside it', async ({
  api,
  page,
  signIn,
}) => {
  const { scan, scanAll, progress } = await openDesk({ api, page, signIn }, '/staff/return', async (gear) => {
    await gear.giveBack('C1')
    await gear.addCase('C2')
  })
  await scanAll([
    COMMAND.move,
    COMMAND.workshop,
    COMMAND.count,
    'R1',
    COMMAND.open_case,
    'C1',
    'L1',
    'L2',
    DIGIT[4],
    'CABLE',
  ])
  await expect(progress).toHaveText('C1: 6 von 7 gezählt')
  await scanAll(['C2', 'L3', 'L4', 'L5', 'L6', DIGIT[2], DIGIT[0], 'CABLE'])
  await scan(COMMAND.confirm, '1 Differenz')
  await expect(page.getByRole('region', { name: '1 Differenz' }).getByRole('listitem')).toHaveText([/L3/])
  expect(await api('GET stocktakes/1')).toMatchObject({
    differences: [{ kind: 'misplaced', entity_code: 'L3', place: { code: 'R1' }, recorded: { code: 'C1' } }],
    uncounted_places: [],
  })

  await page.goto('/staff/stocktakes/1')
  await page.getByRole('button', { name: 'Weiter scannen' }).click()
  await expect(progress).toContainText('gezählt')
})
