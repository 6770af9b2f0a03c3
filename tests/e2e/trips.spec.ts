import { expect, test } from '../support/browser'
import { COMMAND, deskOn } from '../support/desk'
import { daysFromNow, stockUp } from '../support/gear'

test('two trucks are loaded, a late third is sent, and each gets a note', async ({ api, page, signIn }) => {
  const gear = await stockUp(api)
  const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3', 'L4'], gear.shelf, { weight: 1_170 })
  const event = await gear.event('Stadtfest', daysFromNow(1, 2), [[lamp, 4]])
  for (const n of [1, 2, 3]) {
    await gear.move(`L${n}`, await gear.addCase(`C${n}`))
    await gear.pack(event, `C${n}`)
  }
  await signIn()
  await page.goto(`/staff/events/${event.id}/shipping?phase=shipping`)
  const desk = deskOn(page)
  await desk.isReady()
  // The open desk hears of them.
  const van = await api('POST vehicles', { name: 'Sprinter' })
  await api('POST vehicles', { name: 'LKW', payload: 2_600 })

  await page.getByRole('button', { name: 'Fahrt', exact: true }).click()
  await page.getByLabel('Name', { exact: true }).fill('Truck 1')
  await page.getByLabel('Fahrzeug').click()
  await page.getByTitle('LKW', { exact: true }).click()
  await page.getByRole('button', { name: 'Speichern' }).click()
  await expect(desk.verdict).toContainText('Truck 1 · Stadtfest')
  await desk.scanAll(['C1'])
  await desk.scan('C2', 'Truck 1: 2 von 3 Cases, 2.340 von 2.600 kg')
  await desk.scanAll([van.code])
  await desk.scan('C2', 'Ist schon auf „Truck 1“')
  await desk.scan('C3', 'Verladen → Sprinter')
  await desk.scan(COMMAND.depart, 'Abgefahren', 'Auf anderer Fahrt: C1, C2')
  await page.getByRole('button', { name: /Truck 1/ }).click()
  await page.getByRole('button', { name: 'Abfahrt buchen' }).click()
  await expect(desk.verdict).toContainText('Fehlt: 1 × LAMP')
  await desk.scan(COMMAND.confirm, 'Abgefahren')

  await desk.scan('L4', 'Wartet auf eine weitere Fahrt')
  await page.goto('/staff/dashboard')
  await page
    .getByRole('alert')
    .filter({ hasText: 'wartet auf eine weitere Fahrt: 1 Stück' })
    .getByRole('link')
    .click()
  await desk.isReady()
  await desk.scanAll([van.code, 'L4'])
  await desk.scan(COMMAND.depart, 'Abgefahren', 'Sprinter (2)')
  await desk.hasUnsent(0)
  expect((await api('GET documents')).data).toHaveLength(3)
})
