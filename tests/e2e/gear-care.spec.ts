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
