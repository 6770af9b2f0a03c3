import { expect, test } from '../support/browser'
import { COMMAND, deskOn } from '../support/desk'
import { daysFromNow, stockUp, to } from '../support/gear'

test('what an event lacks is hired in, or fetched from the other warehouse', async ({
  page,
  api,
  signIn,
}) => {
  const gear = await stockUp(api)
  const lamp = await gear.article('LAMP', 12)
  const gala = await gear.event('Gala', daysFromNow(3, 4), [[lamp, 12]])
  await signIn()

  await test.step('with one warehouse and no supplier, only the shortage offers anything', async () => {
    await page.goto('/staff/care')
    await expect(page.getByRole('navigation').getByRole('link', { name: 'Materialpflege' })).toBeVisible()
    await expect(page.getByRole('link', { name: 'Beschaffung' })).toBeHidden()
    await page.goto(`/events/cart/${gala.id}`)
    await page.getByLabel('Menge: LAMP').fill('14')
    await page.keyboard.press('Enter')
    await page.getByRole('button', { name: 'Buchen und zumieten' }).click()
    await expect(page.getByLabel('Lieferung an')).toBeHidden()
  })

  await test.step('the sub-hire is filled in, and ordered', async () => {
    await page.getByRole('button', { name: 'Neuer Lieferant' }).click()
    await page.getByRole('dialog').getByLabel('Name').fill('Lichtwerk')
    await page.getByRole('dialog').getByRole('button', { name: 'Speichern' }).click()
    await expect(page.getByRole('dialog')).toBeHidden()
    await expect(page.getByLabel('Kosten der Position 1'), 'billing is off').toBeHidden()
    await page.getByRole('button', { name: 'Speichern' }).click()
    await page.getByRole('button', { name: 'Per Mail bestellen' }).click()
    const saved = page.waitForEvent('download')
    await page
      .getByRole('dialog')
      .getByRole('button', { name: 'Bestellung ausstellen und speichern' })
      .click()
    expect((await saved).suggestedFilename()).toMatch(/ZM-.*\.pdf/)
    expect(await api('GET subhires/1')).toMatchObject({
      status: 'ordered',
      event_id: gala.id,
      lines: [{ amount: 2 }],
    })
  })

  await test.step('it is scanned in', async () => {
    await page.getByRole('link', { name: 'Annahme' }).click()
    const desk = deskOn(page)
    await desk.isReady()
    await desk.scan('LW-1', 'Angenommen', '1 / 2')
    await desk.scan('LAMP', 'Alles ist da')
    await desk.scan(COMMAND.confirm, 'Lieferung angenommen')
  })

  await test.step('with a second warehouse, one click plans the transfer', async () => {
    const branch = { ...(await api('POST warehouses', { name: 'Göttingen' })), type: 'Warehouse' }
    await api(`POST articles/${lamp.id}/stock`, { ...to(branch), amount: 12 })
    await api(`PUT events/${gala.id}`, { warehouse_id: gear.warehouse.id })
    await api(`POST events/${gala.id}/cart/line`, { article_id: lamp.id, action: 'set', amount: 22 })
    await page.goto(`/events/cart/${gala.id}`)
    await expect(page.getByText('14 hier, 12 in Göttingen')).toBeVisible()
    await page.getByRole('button', { name: '8 aus Göttingen bis' }).click()
    await expect(page.getByText('22 hier, 4 in Göttingen')).toBeVisible()
  })
})
