import { openDemoStock } from '../support/browser'
import { deskOn } from '../support/desk'
import { expect, test } from '../support/packed-app'
import { apiAs } from '../support/served-rampe'

test('the packed app runs the demo, with its database, worker, keychain and drivers, and answers a scan', async ({
  packed,
}) => {
  test.slow()
  const page = await packed.launch()
  await page.getByRole('button', { name: 'Demo ausprobieren' }).click({ timeout: 60_000 })
  await openDemoStock(page)

  const call = (name) => page.evaluate((channel) => window.rampe.call(channel), name)
  expect(await call('secrets:persistent')).toBe(true)
  expect(await call('scanners:list')).toMatchObject({ driverError: null })
  expect(await call('scanners:ports')).toBeInstanceOf(Array)
  if (!process.env.RAMPE_PACKED_APP) expect(await call('update:check')).toEqual({ status: 'no_source' })
  const api = await apiAs((await call('server:state')).url, {
    email: 'admin@demo.example',
    password: 'demo-admin',
  })
  // Each of these loads libraries or fonts of its own from the archive.
  const [template] = (await api('GET qr_code_templates')).data
  expect(await api('POST labels/pdf', { template_id: template.id, unused: 1 })).toMatch(/^%PDF/)
  const [event] = (await api('GET events?q=Gala')).data
  expect(await api(`GET events/${event.id}/papers/pick-list`)).toMatch(/^%PDF/)
  const [warehouse] = (await api('GET warehouses')).data
  const workbook = await api('GET exports/articles?format=xlsx')
  expect(await api(`POST imports/articles?warehouse_id=${warehouse.id}&dry_run=1`, workbook)).toMatchObject({
    created: 0,
    errors: [],
  })

  await api(
    `POST imports/articles?warehouse_id=${warehouse.id}`,
    Buffer.from('name,piece_code,shelf\nProbe,PROBE1,ALT1\nProbe,PROBE2,NEU1'),
  )
  await page.goto('app://rampe/staff/move')
  const desk = deskOn(page)
  await desk.isReady()
  await desk.scanAll(['NEU1', 'PROBE1'])
  await expect
    .poll(async () => [
      ...new Set((await api('GET stock?q=PROBE1')).data.map(({ packable }) => packable.code)),
    ])
    .toEqual(['NEU1'])
  await desk.hasUnsent(0)
})
