import { lateChangesText } from '@renderer/desk/steps/late-changes'
import { AHEAD, COMMAND, expect, test } from '../support/firm-with-desks'
import { hasPoppler, pagesOf } from '../support/read-pdf'

const paper = async (firm, event, name) =>
  pagesOf(new Uint8Array(await (await firm.raw(`GET events/${event.id}/papers/${name}`)).arrayBuffer())).join(
    ' ',
  )

test.skipIf(!hasPoppler)(
  'a case given to a section, offline too, counts for it on the papers',
  async ({ firm, gear, desk }) => {
    const box = await gear.addCase('CASE1')
    const cable = await gear.article('XLR', 4, box)
    await firm.call(`POST articles/${cable.id}/stock`, {
      to_packable_type: 'Container',
      to_packable_id: gear.shelf.id,
      amount: 20,
    })
    const event = await gear.event('Festival', AHEAD, [])
    const groups = [
      { name: 'Main', lines: [{ article_id: cable.id, amount: 6 }] },
      { name: 'Tent', lines: [{ article_id: cable.id, amount: 5 }] },
    ]
    await firm.call(`POST events/${event.id}/lines/batch`, { groups })
    const here = await desk()
    await here.scan(event.code, 'CASE1')
    await here.goOffline()
    expect((await here.scan(COMMAND.section)).subject).toContain('CASE1')
    expect((await here.choose('Tent')).text).toContain('Tent')
    await here.goOnline()

    expect(await paper(firm, event, 'pick-list?view=sections')).toMatch(
      /Main .* 6 XLR .*Tent .* 1 XLR .*Bereits gepackt 4 XLR/,
    )
    expect(await paper(firm, event, 'lid-labels')).toContain('Tent')
  },
)

test('every desk shows a late change until one of them confirms it, and scans go on meanwhile', async ({
  firm,
  gear,
  desk,
}) => {
  const [mic, sub] = [await gear.article('SM58', 20), await gear.article('SUB', 4)]
  const event = await gear.event('Gala', AHEAD, [
    [mic, 2],
    [sub, 4],
  ])
  const set = ({ id }, amount) =>
    firm.call(`POST events/${event.id}/cart/line`, { article_id: id, amount, action: 'set' })
  await set(mic, 3)
  const [one, two] = [await desk(), await desk()]
  const banner = async ({ desk, goOnline }) => {
    await goOnline()
    return lateChangesText(desk.stock, desk.stock.events.get(event.id))
  }
  await two.scan(event.code)
  await one.scan(event.code, 4, 'SUB')
  expect(await banner(one)).toBe('')

  await set(mic, 7)
  await set(sub, 2)
  expect([await banner(one), await banner(two)]).toEqual(Array(2).fill('+4 SM58, 2 SUB auspacken'))
  expect((await one.scan('SM58')).tone).toBe('done')
  if (hasPoppler)
    expect(await paper(firm, event, 'pick-list?view=changes')).toMatch(/4 SM58 .*Wieder auspacken 2 SUB/)

  await one.goOffline()
  await set(mic, 8)
  expect((await one.scan(COMMAND.confirm)).text).toContain('+4 SM58')
  expect([await banner(one), await banner(two)]).toEqual(Array(2).fill('+1 SM58'))
})
