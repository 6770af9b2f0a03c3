import { expect, test } from '../support/browser'
import { COMMAND, deskOn, DIGIT, numbered } from '../support/desk'
import { daysFromNow, stockUp } from '../support/gear'

/** The case C1, with L1 to L3 and four cables, is out on an event. L4 to L6 and 20 cables are on the shelf R1. */
async function openDesk({ api, page, signIn }, path: string) {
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
  await signIn()
  await page.goto(path)
  const desk = deskOn(page)
  await desk.isReady()
  return { gear, box, lamp, cable, event, ...desk }
}

test('a returned case is checked, through a reload and without the server', async ({ api, page, signIn }) => {
  const { gear, box, lamp, cable, scan, isReady, hasUnsent, progress } = await openDesk(
    { api, page, signIn },
    '/staff/return',
  )
  const set_contents = [
    { article_id: lamp.id, amount: 3 },
    { article_id: cable.id, amount: 4 },
  ]
  await api(`POST containers/${box.id}/set-contents`, { set_contents })
  await scan(COMMAND.check, 'Case prüfen')
  await scan('C1', '7 Stück', 'Stadtfest')
  await scan(COMMAND.confirm, 'Seit der Rückkehr ungeprüft')
  await scan('L1', 'Gesehen', 'noch 6')
  await scan('L1', 'Schon gesehen')
  await page.reload()
  await isReady()
  await scan('C1', 'ungeprüft')
  await expect(progress).toHaveText('C1: 1 von 7 gesehen')

  await page.context().setOffline(true)
  await scan('L2', 'noch 5')
  await scan('L4', 'Umgelagert → C1', 'Gehört nicht zum Soll-Inhalt')
  await scan(DIGIT[3], 'Menge: 3')
  await scan('CABLE', 'noch 2')
  await scan('CABLE', 'noch 1')
  await scan(COMMAND.undo, 'Rückgängig gemacht')
  await scan(COMMAND.confirm, '2 Stück nicht gesehen')
  await scan(DIGIT[1], 'Jetzt vermisst: 1 × LAMP, 1 × CABLE')
  await scan('C1', 'Case nicht in Ordnung', 'Fehlt: 1 × CABLE')
  await page.context().setOffline(false)
  await hasUnsent(0)
  expect(await gear.whereIs('L4')).toBe('Lager > R1 > C1')
  expect((await api('GET stock?condition=missing')).data).toMatchObject([
    { amount: 1 },
    { code: { code: 'L3' } },
  ])
})

test('defects are marked during a return, and settled in the workshop', async ({ api, page, signIn }) => {
  const { scan, hasUnsent } = await openDesk({ api, page, signIn }, '/staff/return')
  await scan(COMMAND.defect, 'Scannen Sie, was defekt ist')
  await scan('L1', 'Defekt und gesperrt')
  await scan(DIGIT[4])
  await page.getByLabel('Was ist defekt?').fill('Linse gesprungen')
  await page
    .locator('input[type=file]')
    .setInputFiles({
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
  await scan('L2', 'Zurück → R1')
  await page.context().setOffline(false)
  await hasUnsent(0)
  expect((await api('GET workshop')).data).toMatchObject([
    { amount: 2, findings: [{ note: 'Kabel oder Stecker', event: { name: 'Stadtfest' } }] },
    { findings: [{ note: 'Linse gesprungen', photo: expect.stringMatching(/png$/) }] },
  ])

  await scan(COMMAND.workshop, 'Werkstatt')
  await scan('L1', 'Repariert oder abschreiben?')
  await scan(DIGIT[1], /^Repariert(?! oder)/)
  await scan('CABLE', 'Repariert oder abschreiben?')
  await scan(DIGIT[2], 'Aus dem Bestand nehmen?')
  await scan(COMMAND.confirm, 'Abgeschrieben')
  await expect(
    page.getByRole('region', { name: 'Wartet auf die Werkstatt' }).getByRole('listitem'),
  ).toHaveText([/1 × CABLE/])
})

test('inspections are recorded by scanning, and packing offers a valid piece', async ({
  api,
  page,
  signIn,
}) => {
  const { gear, lamp, scan } = await openDesk({ api, page, signIn }, '/staff/inspect')
  await api(`PUT articles/${lamp.id}`, { inspection_months: 12 })
  const gala = await gear.event('Gala', daysFromNow(20, 21), [[lamp, 2]])
  await page.getByText('Fällig bis in 30 Tagen: 6').waitFor()
  await page.getByLabel('Schutzleiterwiderstand').fill('0,12')
  await scan('L4', 'Bestanden', 'Gültig bis')
  await scan('L4', 'Schon geprüft')
  await scan('L5', 'Bestanden', 'L5')
  await scan(COMMAND.undo, 'Rückgängig gemacht')
  await scan(COMMAND.defect, 'nicht bestanden hat')
  await scan('L6', 'Nicht bestanden', 'Gesperrt')

  await scan(gala.code, 'Gala')
  await scan('L6', 'Gesperrt', 'Prüfung nicht bestanden')
  await scan('L5', 'Noch nie geprüft', 'Gültig ist L4 in Lager › R1')
  await scan(COMMAND.confirm, 'Nehmen Sie L4')
  await scan('L4', 'Gepackt', '1 / 2')
  const { article_entity } = await api('POST search', { string: 'L4' })
  expect((await api(`GET stock/${article_entity.id}/inspections`)).data).toMatchObject([
    { result: 'passed', earth_ohms: 0.12 },
  ])
})
