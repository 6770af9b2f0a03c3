// Lists, papers and the replica come from a thread of their own. The route walk calls all of them through it.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { DEMO_ACCOUNTS } from '@server/features/system/demo-accounts'
import { Client, Firm } from '../support/firm'
import { openStation, settle, transportTo } from '../support/station'

let firm: Firm, admin: Client
beforeAll(async () => {
  firm = await Firm.start({ demo: true, readsApart: true })
  admin = await firm.signIn(DEMO_ACCOUNTS.find(({ role }) => role === 'admin'))
})
afterAll(() => firm.remove())

test('the thread sees each write at once, refuses in the caller’s language, and orders papers', async () => {
  await admin.call('POST warehouses', { name: 'Neubau' })
  expect((await admin.call('GET warehouses?q=neubau')).data).toHaveLength(1)
  expect(
    await admin.refusal('GET articles?sort=colour', undefined, { 'accept-language': 'en' }),
  ).toMatchObject({
    http: 422,
    errors: { sort: [expect.stringMatching(/sort/i)] },
  })
  const paper = await admin.raw('GET events/1/papers/pick-list')
  expect(paper.headers.get('content-disposition')).toContain('.pdf')
  expect(await paper.text()).toMatch(/^%PDF/)
  expect(await (await fetch((await admin.call('POST me/calendar-feed')).url)).text()).toContain(
    'BEGIN:VEVENT',
  )
})

test('a read after the thread has ended starts another', async () => {
  await firm.server.app.longReads.stop()
  expect((await admin.call('GET articles')).data.length).toBeGreaterThan(0)
})

test('a replica travels packed to whoever can unpack it, and a station tells how far it has come', async () => {
  const encodingFor = async (accepted: string) =>
    (await admin.raw('GET replica?cursor=pieces%20', undefined, { 'accept-encoding': accepted })).headers.get(
      'content-encoding',
    )
  expect([await encodingFor('gzip, br'), await encodingFor('identity')]).toEqual(['gzip', null])

  const { instance_id: stationId, epoch } = await admin.call('GET meta')
  const percents = []
  const transport = transportTo(firm, () => admin.token, stationId)
  const station = await openStation({
    stationId,
    epoch,
    transport,
    onLoading: (percent) => percents.push(percent),
  })
  await settle(station)
  station.close()
  expect(percents).toEqual([...percents].sort((a, b) => a - b))
  expect(percents.at(-1)).toBeGreaterThan(percents[0])
})
