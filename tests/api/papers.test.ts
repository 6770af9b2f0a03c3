import { describe } from 'vitest'
import { COMMAND_CODES, DIGIT_CODES } from '../../src/shared/codes/commands'
import { expect, test, type Firm } from '../support/firm'
import { codesOn, hasPoppler, pagesOf } from '../support/read-pdf'

const paper = async (firm: Firm, route) =>
  new Uint8Array(await (await firm.raw(`GET ${route}`)).arrayBuffer())
const idOf = async (firm: Firm, string) => {
  const found = await firm.call('POST search', { string })
  return (found.article ?? found.packable).id
}

/** A confirmed event that books two microphones in case C1, and ten of twelve cables from shelf R2. */
async function bookedEvent(firm: Firm, extraRows = []) {
  const warehouse = await firm.call('POST warehouses', { name: 'Halle' })
  const type = await firm.call('POST containertypes', { name: 'Flightcase', weight: 8 })
  await firm.call('POST containers', {
    container_type_id: type.id,
    parent_type: 'Warehouse',
    parent_id: warehouse.id,
    code: 'C1',
  })
  const rows = [
    'code,name,weight,amount,shelf,piece_code',
    'MIC,Mikrofon,0.5,2,C1,M01',
    'XLR,Kabel,1,12,R2,',
    ...extraRows,
  ]
  await firm.call('POST imports/articles', Buffer.from(rows.join('\n')))
  const event = await firm.call('POST events', {
    name: 'Sommerfest',
    start_at: '2030-07-10T18:00:00+02:00',
    end_at: '2030-07-11T02:00:00+02:00',
  })
  const lines = (await firm.call('GET articles?per_page=500')).data.map(({ id, code }) => ({
    article_id: id,
    amount: { MIC: 2, XLR: 10 }[code] ?? 1,
  }))
  await firm.call(`PUT events/${event.id}/cart`, { lines })
  await firm.call(`POST events/${event.id}/status`, { status: 'confirmed' })
  return {
    ...event,
    scan: async (direction, code, amount = 1) =>
      expect(await firm.call('POST scans', { code, direction, amount, event_id: event.id })).toMatchObject({
        result: 'done',
      }),
    pages: async (name) => pagesOf(await paper(firm, `events/${event.id}/papers/${name}`)),
  }
}

describe.skipIf(!hasPoppler)('papers', () => {
  test("the pick list follows the walking order, breaks across pages and carries the event's code", async ({
    firm,
  }) => {
    const lamps = Array.from({ length: 60 }, (_, number) => `L${number},Lampe ${number},1,1,R10,`)
    const event = await bookedEvent(firm, [...lamps, 'NEB,Nebel,1,1,R30,'])
    await firm.call(`PUT containers/${await idOf(firm, 'R30')}`, { walk_order: 1 })
    const pdf = await paper(firm, `events/${event.id}/papers/pick-list`)
    const pages = pagesOf(pdf)

    expect(pages[0]).toMatch(/R30 1 Nebel.* 2 Mikrofon MIC In Flightcase C1.*R2 10 Kabel.*R10/)
    expect(pages[1]).toMatch(
      new RegExp(`^Menge Artikel Code Halle › Regal R10 .*Seite 2 von ${pages.length}$`),
    )
    expect(pages.join(' ').match(/Lampe \d+/g)).toHaveLength(60)
    expect(await codesOn(pdf, 100)).toMatchObject([{ text: event.code }])
  })

  test('the delivery note is frozen at departure, and the return note names what is missing', async ({
    firm,
  }) => {
    const event = await bookedEvent(firm)
    await event.scan('pack', 'C1')
    await event.scan('pack', 'XLR', 10)
    const { container_type_id } = await firm.call(`GET containers/${await idOf(firm, 'C1')}`)
    const scrapped = await firm.call('POST containers', {
      container_type_id,
      parent_type: 'Event',
      parent_id: event.id,
    })
    await firm.call(`DELETE containers/${scrapped.id}`)
    expect((await event.pages('delivery-note'))[0]).toContain('Lieferschein (Entwurf)')
    expect(await event.pages('lid-labels')).toEqual([
      expect.stringMatching(/1 von 1 9,0 kg Sommerfest.*2 Mikrofon MIC 1,0 kg M01, M02/),
    ])

    await firm.call(`POST events/${event.id}/status`, { status: 'shipping' })
    await event.scan('return', 'M01')
    await event.scan('return', 'XLR', 7)
    await firm.call(`PUT articles/${await idOf(firm, 'XLR')}`, { name: 'Strippe' })
    const [note] = await event.pages('delivery-note')
    expect(note).not.toContain('Entwurf')
    expect(note).toContain('10.07.2030, 18:00')
    expect(note).toMatch(
      /1 von 1 · Flightcase · C1 · 9,0 kg 2 Mikrofon MIC 1,0 kg M01, M02 Ohne Case 10 Kabel XLR 10,0 kg.*19,0 kg.*Unterschrift/,
    )

    const missing = (note: string) =>
      new RegExp(`Was fehlt .* 1 Mikrofon MIC ${note} 3 Strippe XLR .*Strippe 10 7 – 3`)
    expect((await event.pages('return-note'))[0]).toMatch(missing('M02'))
    await firm.call(`POST events/${event.id}/status`, { status: 'closed', settle_remaining: true })
    expect((await event.pages('return-note'))[0]).toMatch(missing('M02 · aus Case C1'))
  })

  test('every command and digit on the sheet is read as one', async ({ firm }) => {
    const codes = await codesOn(await paper(firm, 'papers/command-codes'), 150)
    expect(codes.map(({ text }) => text).sort()).toEqual(
      [...Object.values(COMMAND_CODES), ...DIGIT_CODES].sort(),
    )
  })
})
