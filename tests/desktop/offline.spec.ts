import { fillLogin } from '../support/browser'
import { layCable } from '../support/cable'
import { COMMAND, deskOn, numbered } from '../support/desk'
import { expect, test } from '../support/desktop'
import { daysFromNow, stockUp } from '../support/gear'
import { ADMIN, apiAs } from '../support/served-rampe'

test('200 scans without a network outlive a kill, and with 50 more arrive once', async ({
  desktop,
  server,
}) => {
  test.slow()
  const api = await apiAs(server.url, ADMIN)
  const gear = await stockUp(api)
  const codes = numbered('L', 125)
  const [lamp, cable] = [await gear.article('LAMP', codes), await gear.article('CABLE', 200)]
  const event = await gear.event('Festival', daysFromNow(1, 2), [
    [lamp, 125],
    [cable, 125],
  ])
  // Before the station loads its replica, which follows a later change only a moment after it.
  await gear.move('CABLE', await gear.addCase('C1'), { amount: 2 })
  const scans = codes.flatMap((code) => [code, 'CABLE'])
  const network = await layCable(server.url)

  await desktop.connectTo(network.url)
  await fillLogin(await desktop.launch(), ADMIN)
  let desk = deskOn(desktop.page)
  await desk.hasUnsent(0)
  await desktop.goto(`/staff/events/${event.id}/shipping`)
  await desk.isReady()

  network.cut()
  await desk.scanAll(scans.slice(0, 200))
  await expect(desk.progress).toHaveText('200 von 250 gepackt', { timeout: 60_000 })
  await expect(desk.connection).toContainText(/Offline.*200 ungesendet/)
  await desktop.kill()

  desk = deskOn(await desktop.launch())
  await desk.hasUnsent(200)
  await desk.scan(event.code, 'Festival')
  await desk.scan('L1', 'Schon gepackt')
  await desk.scanAll(scans.slice(200))
  await desk.scan('CABLE', 'Mehr als gebucht')
  expect((await gear.line(event, cable)).packed).toBe(0)

  network.mend()
  await desk.hasUnsent(0)
  await expect(desk.progress).toHaveText('250 von 250 gepackt')
  const { data } = await api(`GET moves?packable_type=Event&packable_id=${event.id}&per_page=500`)
  expect(data.map((move) => move.entity_code ?? move.article.name).reverse()).toEqual(scans)
  expect((await api('GET conflicts')).data).toEqual([])

  await test.step('what was seen in a case outlives a kill too', async () => {
    await desk.scan(COMMAND.check, 'Case prüfen')
    await desk.scan('C1', '2 Stück')
    await desk.scan('CABLE', 'Gesehen')
    await desktop.kill()
    desk = deskOn(await desktop.launch())
    await desk.hasUnsent(0)
    await desk.scanAll([COMMAND.check, 'C1'])
    await expect(desk.progress).toHaveText('C1: 1 von 2 gesehen')
  })
})
