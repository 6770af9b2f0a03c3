import { onTestFinished, vi } from 'vitest'
import { june } from '../support/gear'
import { asSettings, startMailServer } from '../support/mail-server'
import { hasPoppler, pagesOf } from '../support/read-pdf'
import { expect, test as base } from '../support/stocked-firm'

/** Ten lamps of our own, and six inquired from 9 to 14 June. */
const test = base.extend<{ hire: { id: number; lamp: { id: number }; supplier: { id: number } } }>({
  hire: async ({ firm, gear }, use) => {
    const lamp = await gear.article('LAMP', 10, gear.shelf, { inspection_months: 12 })
    const supplier = await firm.call('POST suppliers', { name: 'Lichtwerk', email: 'miete@example.org' })
    const lines = [{ article_id: lamp.id, amount: 6, cost_cents: 18_000 }]
    const subhire = await firm.call('POST subhires', {
      supplier_id: supplier.id,
      start_at: june(9),
      end_at: june(14),
      lines,
    })
    await use({ ...subhire, lamp, supplier })
  },
})

const tools = ({ firm, gear, hire }) => ({
  free: async (from: number, to: number) => (await gear.available(hire.lamp, june(from), june(to))).available,
  setStatus: (status: string, more = {}) => firm.call(`POST subhires/${hire.id}/status`, { status, ...more }),
  receive: (what: object, headers?) =>
    firm.call(`POST subhires/${hire.id}/receipts`, { article_id: hire.lamp.id, ...what }, headers),
  handBack: (what: object) =>
    firm.call(`POST subhires/${hire.id}/returns`, { article_id: hire.lamp.id, ...what }),
  refusedBack: (what: object) =>
    firm.refusal(`POST subhires/${hire.id}/returns`, { article_id: hire.lamp.id, ...what }),
  stock: async () => (await firm.call(`GET articles/${hire.lamp.id}`)).stock,
})

test('it counts from its order, during its period, and never as our own', async ({ firm, gear, hire }) => {
  const { free, setStatus, receive, handBack, stock } = tools({ firm, gear, hire })
  expect(await free(10, 12)).toBe(10)
  await setStatus('ordered')
  expect([await free(10, 12), await free(8, 12), await free(13, 15)]).toEqual([16, 10, 10])

  await firm.setTime(june(7))
  await receive({ amount: 4 })
  expect([await free(7, 8), await free(10, 12), await free(13, 15)]).toEqual([14, 16, 10])
  expect(await stock()).toMatchObject({ total: 10, hired: 4 })
  await setStatus('received')
  expect(await free(10, 12)).toBe(14)

  expect((await handBack({ amount: 4 })).lines).toMatchObject([{ owed: 0, returned: 4, cost_cents: 18_000 }])
  expect(await free(10, 12)).toBe(10)
  expect(await stock()).toMatchObject({ total: 10, hired: 0 })
})

test('shortening or cancelling passes the check of a booking', async ({ firm, gear, hire }) => {
  const { setStatus, receive } = tools({ firm, gear, hire })
  await setStatus('ordered')
  await gear.event('Gala', [june(10), june(12)], [[hire.lamp, 14]])
  const path = `subhires/${hire.id}`
  expect(await firm.refusal(`PUT ${path}`, { end_at: june(11) })).toMatchObject({
    error: 'not_available',
    errors: { end_at: [expect.any(String)] },
    shortages: [{ booked: 14, available: 10 }],
  })
  expect((await firm.refusal(`POST ${path}/status`, { status: 'cancelled' })).error).toBe('not_available')
  const fewer = await firm.call(`PUT ${path}`, {
    end_at: june(12),
    lines: [{ article_id: hire.lamp.id, amount: 4 }],
  })
  expect(fewer.lines).toMatchObject([{ amount: 4, cost_cents: 18_000 }])

  await receive({ amount: 1 })
  expect(
    (await firm.refusal(`POST ${path}/status`, { status: 'cancelled', allow_shortage: true })).error,
  ).toBe('still_owed')
})

test('a receipt implies the order, adds its line, and can be undone', async ({ firm, gear, hire }) => {
  const clamp = await gear.article('CLAMP', 0)
  const answer = await tools({ firm, gear, hire }).receive({ article_id: clamp.id, amount: 3 })
  expect(answer).toMatchObject({ status: 'ordered', lines: [{ amount: 0, owed: 3 }, { awaited: 6 }] })

  await firm.call(`POST moves/${answer.move_ids[0]}/undo`)
  expect((await firm.call(`GET subhires/${hire.id}`)).lines).toHaveLength(1)
  expect((await firm.call(`GET moves?article_id=${clamp.id}`)).data).toMatchObject([
    { reason: 'undo', subhire_id: hire.id },
    { reason: 'receipt', subhire_id: hire.id, supplier: { name: 'Lichtwerk' } },
  ])
})

test("a piece with its supplier's label says whose it is, and is never due", async ({ firm, gear, hire }) => {
  const { receive, handBack, refusedBack } = tools({ firm, gear, hire })
  await receive({ codes: ['LW-1', 'LW-2'] })
  const gala = await gear.event('Gala', [june(10), june(12)], [[hire.lamp, 12]])
  expect(await gear.pack(gala, 'LW-1')).toMatchObject({ result: 'done', supplier: 'Lichtwerk', notes: [] })
  expect((await firm.call('GET inspections/due')).data).toEqual([])

  await firm.setTime(june(12))
  expect((await gear.giveBack('LW-1')).goes_back).toEqual([
    { supplier: 'Lichtwerk', article_name: 'LAMP', amount: 1 },
  ])
  expect(await refusedBack({ amount: 1 })).toMatchObject({ error: 'rest_is_labelled' })
  await handBack({ codes: ['LW-1'] })
  expect(Object.keys((await refusedBack({ codes: ['LW-1'] })).errors)).toEqual(['codes'])
  // The same label comes again with another delivery.
  expect((await receive({ codes: ['LW-1'] })).lines).toMatchObject([{ received: 3, owed: 2 }])
})

test('losing one is our loss, and closing ends the debt', async ({ firm, gear, hire }) => {
  const { free, setStatus, receive, handBack, refusedBack } = tools({ firm, gear, hire })
  await receive({ amount: 5 })
  await receive({ codes: ['LW-1'] })
  const gala = await gear.event('Gala', [june(10), june(12)], [[hire.lamp, 1]])
  await gear.pack(gala, 'LW-1')
  await gear.setStatus(gala, 'shipping')
  await gear.setStatus(gala, 'closed', { settle_remaining: true })
  expect(await free(15, 16)).toBe(9)

  expect(await refusedBack({ amount: 7 })).toMatchObject({
    error: 'more_than_owed',
    errors: { amount: [expect.any(String)] },
  })
  await handBack({ amount: 5 })
  const careful = { status: 'returned', settle_remaining: false }
  expect((await firm.refusal(`POST subhires/${hire.id}/status`, careful)).error).toBe('still_owed')
  expect((await setStatus('returned')).lines).toMatchObject([{ owed: 0, lacking: 1 }])
  expect(await free(15, 16)).toBe(10)

  // It turns up after all.
  await setStatus('received')
  expect((await handBack({ codes: ['LW-1'] })).lines).toMatchObject([{ owed: 0, lacking: 0 }])
  expect(await gear.line(gala, hire.lamp)).toMatchObject({ missing: 0, returned: 1 })
})

test('neither a customer nor a station learns too much', async ({ firm, gear, hire }) => {
  const { receive } = tools({ firm, gear, hire })
  await receive({ codes: ['LW-1'] })
  await firm.call(`PUT articles/${hire.lamp.id}`, { supplier_id: hire.supplier.id })
  await firm.call(`POST subhires/${hire.id}/order`, {})
  const user = await firm.as('user')
  await gear.move('LW-1', { type: 'User', id: user.user.id })
  const period = new URLSearchParams({ from: june(10), to: june(11) })
  for (const path of ['stock', 'articles', 'documents', `availability?${period}`])
    expect(JSON.stringify(await user.call(`GET ${path}`))).not.toMatch(
      /Lichtwerk|LW-1|"(subhire|supplier)_id":\d|credits/,
    )

  const { revision, epoch } = await firm.call('GET replica')
  const { records } = await firm.call('POST replica/changes', {
    revision,
    epoch,
    also: { articles: [hire.lamp.id] },
  })
  expect(records.articles[0].hires).toMatchObject([{ supplier: 'Lichtwerk' }])
  expect(JSON.stringify(records)).not.toContain('18000')
})

test('the order goes out as a PDF by mail, and a changed one takes its place', async ({ firm, hire }) => {
  const order = `POST subhires/${hire.id}/order`
  expect((await firm.refusal(order, { mail: true })).error).toBe('no_mail_server')
  expect((await firm.call(`GET subhires/${hire.id}`)).status).toBe('inquired')

  const server = await startMailServer()
  onTestFinished(server.stop)
  await firm.call('PUT settings', asSettings(server.settings))
  expect(await firm.call(order, { mail: true })).toMatchObject({
    number: 'ZM-2027-0001',
    mailed_to: ['miete@example.org'],
  })
  expect((await firm.call(`GET subhires/${hire.id}`)).status).toBe('ordered')
  await vi.waitFor(() => expect(server.mails).toHaveLength(1), 20_000)
  const [file] = server.mails[0].files
  expect(file.name).toMatch(/ZM-2027-0001.*\.pdf$/)
  if (hasPoppler) expect(pagesOf(file.bytes)[0]).toMatch(/Lichtwerk.*09\.06\.2027.*6 LAMP/)

  await firm.call(order, {})
  expect((await firm.call(`GET documents?subject_id=${hire.id}`)).data).toMatchObject([
    { is_superseded: false },
    { is_superseded: true },
  ])
})

test('bad input is refused at its field', async ({ firm, hire }) => {
  const good = {
    supplier_id: hire.supplier.id,
    start_at: june(9),
    end_at: june(14),
    lines: [{ article_id: hire.lamp.id, amount: 1 }],
  }
  const fieldsOf = async (route: string, body?: object) =>
    Object.keys((await firm.refusal(route, body)).errors)
  expect(await fieldsOf('POST subhires', { ...good, end_at: june(9) })).toEqual(['end_at'])
  expect(await fieldsOf('POST subhires', { ...good, supplier_id: 99 })).toEqual(['supplier_id'])
  expect(await fieldsOf('POST subhires', { ...good, lines: [{ article_id: 99, amount: 1 }] })).toEqual([
    'lines.0.article_id',
  ])
  expect(await fieldsOf(`DELETE suppliers/${hire.supplier.id}`)).toEqual(['archived'])
  expect(await fieldsOf('DELETE warehouses/1')).toEqual(['archived'])
  expect(await fieldsOf('POST suppliers', { name: 'X', email: 'nobody' })).toEqual(['email'])
  expect((await firm.call('GET subhires')).meta.total).toBe(1)
})

test('the dashboard shows what arrives, what must go back and what is late', async ({ firm, gear, hire }) => {
  const { setStatus, receive } = tools({ firm, gear, hire })
  const totalsOn = async (day: number) => {
    await firm.setTime(june(day, '12:00'))
    const { arriving, going_back, late } = await firm.call('GET overview/supply')
    return [arriving.total, going_back.total, late.total]
  }
  await setStatus('ordered')
  expect(await totalsOn(5)).toEqual([1, 0, 0])
  expect(await totalsOn(9)).toEqual([0, 0, 1])
  await receive({ amount: 6 })
  expect(await totalsOn(10)).toEqual([0, 1, 0])
  expect(await totalsOn(14)).toEqual([0, 0, 1])
})
