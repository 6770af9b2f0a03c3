import { startServer } from '@server/app/start-server'
import { DEMO_ACCOUNTS } from '@server/features/system/demo-accounts'
import { EVENT_STATUSES } from '../../src/shared/events/status'
import { expect, Firm, test } from '../support/firm'

test('the demo has events in every status and no move in the future, even just after midnight', async () => {
  const now = Date.parse('2027-03-28T00:05:00+01:00')
  const demo = await Firm.start({ demo: true, now: () => now })
  try {
    const [{ call }, , customer] = await Promise.all(DEMO_ACCOUNTS.map((account) => demo.signIn(account)))
    const articles = (await call('GET articles?per_page=500')).data
    expect(articles).toHaveLength(150)
    expect(articles.filter(({ icon, stock, height }) => !icon || !stock.total || !height)).toEqual([])

    const events = (await call('GET events?per_page=500')).data
    expect(new Set(events.map(({ status }) => status))).toEqual(new Set(EVENT_STATUSES))
    expect((await customer.call('GET events')).meta.total).toBeGreaterThan(0)
    expect((await call('GET transfers')).data).toMatchObject([{ name: 'Außenlager → Hauptlager' }])
    expect((await call('GET subhires')).data.map(({ status }) => status)).toEqual(['ordered', 'received'])
    const moves = await demo.server.app.db.selectFrom('moves').select('recorded_at').execute()
    expect(moves.filter(({ recorded_at }) => recorded_at > now)).toEqual([])
    expect(await demo.verify()).toEqual([])
  } finally {
    await demo.remove()
  }
})

test("the demo leaves a firm's own data alone", async ({ firm }) => {
  await expect(startServer({ ...firm.options, demo: true })).rejects.toThrow('already holds data')
  expect((await firm.call('GET users')).meta.total).toBe(1)
})
