import { BILLING } from '../support/billing-settings'
import { expect, startEmptyWarehouse, test } from '../support/desktop'
import { daysFromNow } from '../support/gear'
import { ADMIN, apiAs } from '../support/served-rampe'

test("the app's own server makes an e-invoice, with the Node that Electron brings", async ({ desktop }) => {
  await startEmptyWarehouse(await desktop.launch())
  const url = await desktop.serverUrl()
  const api = await apiAs(url, ADMIN)
  await api('PUT settings', { data: Object.entries(BILLING).map(([key, value]) => ({ key, value })) })
  const customer = await api('POST customers', { name: 'Stadt', address: 'Markt 2\n34117 Kassel' })
  const [start_at, end_at] = daysFromNow(1, 2)
  const event = await api('POST events', { name: 'Fest', customer_id: customer.id, start_at, end_at })
  await api(`POST events/${event.id}/lines`, { name: 'Technik', amount: 1, unit_cents: 10_000 })
  const { id } = await api(`POST events/${event.id}/documents`, { kind: 'invoice' })

  const { token } = await api('GET auth/refresh')
  const read = async (format: string) => {
    const headers = { authorization: `Bearer ${token}` }
    return (await fetch(`${url}/api/v1/documents/${id}/${format}`, { headers })).text()
  }
  expect(await read('xml')).toContain('GrandTotalAmount>119.00<')
  expect(await read('pdf')).toMatch(/^%PDF.*factur-x\.xml/s)
})
