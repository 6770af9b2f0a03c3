// Case checks, inspections and stocktakes, each from its first scan to its last.
import { COMMAND, expect, OVER, test as base } from '../support/firm-with-desks'
import { daysFromNow } from '../support/gear'

/** The case C1, with L1 to L3 and four cables, is out on an event. L4 to L6 and 20 cables are on the shelf R1. */
const test = base.extend({
  stock: async ({ gear }, use) => {
    const box = await gear.addCase('C1')
    const lamp = await gear.article('LAMP', ['L1', 'L2', 'L3', 'L4', 'L5', 'L6'])
    const cable = await gear.article('CABLE', 24)
    for (const code of ['L1', 'L2', 'L3']) await gear.move(code, box)
    await gear.move('CABLE', box, { amount: 4 })
    await gear.sentOut(
      'Stadtfest',
      OVER,
      [
        [lamp, 3],
        [cable, 4],
      ],
      ['C1'],
    )
    await use({ box, lamp, cable })
  },
})

/** Scans, and expects a panel that says all of this. */
const scanningAt =
  (at) =>
  async (code: string | number, ...texts: (string | RegExp)[]) => {
    const { text, progress, question, choices } = await at.scan(code)
    for (const wanted of texts)
      expect([text, progress, question?.confirm?.label, ...choices].join(' | ')).toMatch(wanted)
  }

test('a returned case is checked, in part without the server', async ({ firm, gear, desk, stock }) => {
  const set_contents = [
    { article_id: stock.lamp.id, amount: 3 },
    { article_id: stock.cable.id, amount: 4 },
  ]
  await firm.call(`POST containers/${stock.box.id}/set-contents`, { set_contents })
  const at = await desk()
  const scan = scanningAt(at)
  await scan(COMMAND.check, 'Case prüfen')
  await scan('C1', '7 Stück', 'Stadtfest')
  await scan(COMMAND.confirm, 'Seit der Rückkehr ungeprüft')
  await scan('L1', 'Gesehen', 'noch 6')
  await scan('L1', 'Schon gesehen')

  await at.goOffline()
  await scan('L2', 'noch 5')
  await scan('L4', 'Umgelagert → C1', 'Gehört nicht zum Soll-Inhalt')
  await scan(3, 'Menge: 3')
  await scan('CABLE', 'noch 2')
  await scan('CABLE', 'noch 1')
  await scan(COMMAND.undo, 'Rückgängig gemacht')
  await scan(COMMAND.confirm, '2 Stück nicht gesehen')
  await scan(1, 'Jetzt vermisst: L3, 1 × CABLE')
  await scan('C1', 'Case nicht in Ordnung', 'Fehlt: 1 × CABLE')
  await at.goOnline()
  expect(await gear.whereIs('L4')).toBe('Lager > R1 > C1')
  expect((await firm.call('GET stock?condition=missing')).data).toMatchObject([
    { amount: 1 },
    { code: { code: 'L3' } },
  ])
})

test('inspections are recorded by scanning, and packing offers a valid piece', async ({
  firm,
  gear,
  desk,
  stock: { lamp },
}) => {
  await firm.call(`PUT articles/${lamp.id}`, { inspection_months: 12 })
  const gala = await gear.event('Gala', daysFromNow(20, 21), [[lamp, 2]])
  const at = await desk()
  const scan = scanningAt(at)
  const type = (change) => at.desk.set(({ inspection }) => ({ inspection: { ...inspection, ...change } }))
  await scan(COMMAND.inspect, 'Geräteprüfung')
  type({ readings: { earth_ohms: '0,12' } })
  await scan('L4', 'Bestanden', 'Gültig bis', 'Schutzleiter 0,12 Ω')
  await scan('L4', 'Schon geprüft')
  await scan('L5', 'Bestanden', 'L5')
  await scan(COMMAND.undo, 'Rückgängig gemacht')
  await scan(COMMAND.defect, 'nicht bestanden hat')
  await scan('L6', 'Nicht bestanden', 'Gesperrt')
  type({ day: '2020-01-01' })
  await scan('L4', 'Es gilt weiter die neuere Prüfung')
  await scan('L1', /Schon am .* abgelaufen/)
  await scan(COMMAND.workshop, 'Werkstatt')
  await scan('L6', 'Prüfung nicht bestanden', 'Neu prüfen')
  await scan(1, 'Geräteprüfung')
  await scan(COMMAND.check, 'Case prüfen')
  await scan('C1', /Prüfung fällig: L\d, L\d, L\d/)
  await scan(COMMAND.confirm, /Case nicht in Ordnung(?!.*Zurücknehmen)/)
  await scan('L2', 'Gesehen', 'Noch nie geprüft')

  await scan(gala.code, 'Gala')
  await scan('L6', 'Gesperrt', 'Prüfung nicht bestanden')
  await scan('L5', 'Noch nie geprüft', 'Gültig ist L4 in Lager › R1')
  await scan(COMMAND.confirm, 'Nehmen Sie L4')
  await scan('L4', 'Gepackt', '1 / 2')
  const { article_entity } = await firm.call('POST search', { string: 'L4' })
  expect((await firm.call(`GET stock/${article_entity.id}/inspections`)).data).toMatchObject([
    { result: 'passed', earth_ohms: 0.12 },
    { inspected_on: '2020-01-01' },
  ])
})

test('two stations count a shelf, one of them offline, while work goes on', async ({
  firm,
  gear,
  desk,
  stock: _,
}) => {
  const shelf = await gear.addShelf('R2')
  const [at, beside] = [await desk(), await desk()]
  const [scan, other] = [scanningAt(at), scanningAt(beside)]
  for (const each of [scan, other]) await each(COMMAND.count, 'Inventur')

  await at.goOffline()
  await scan('R1', 'Zählen in')
  await scan('L4', 'Gezählt')
  await scan('L4', 'Schon gezählt')
  await scan(9, 'Menge: 9')
  await scan('CABLE', '9 × CABLE')
  await scan(COMMAND.confirm, 'Auswertung nicht möglich')
  await scan(2, 'Inventur pausiert')
  await other('R1', 'Zählen in')
  await other(9, 'Menge: 9')
  await other('CABLE', 'Gezählt')
  await gear.move('L5', shelf)
  await at.goOnline()

  await scan('R1', 'Zählen in')
  await scan(COMMAND.confirm, '2 Differenzen')
  await scan(3, 'korrigiert den Bestand')
  await scan(COMMAND.confirm, 'Inventur gebucht')
  await at.goOnline()
  expect((await firm.call('GET missing')).data).toMatchObject([{ code: { code: 'L6' } }])
  expect((await firm.call('GET stock?q=CABLE&condition=ok')).data.map(({ amount }) => amount)).toContain(18)
})
