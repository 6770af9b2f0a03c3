// Hired gear and transfers at the desk, with the server and without.
import { AHEAD, COMMAND, expect, RUNNING, stockOf, test } from '../support/firm-with-desks'
import { twoSites } from '../support/two-sites'

async function order(firm, lines: [{ id: number }, number][], more = {}) {
  const supplier = await firm.call('POST suppliers', { name: 'Lichtwerk' })
  const { id } = await firm.call('POST subhires', {
    supplier_id: supplier.id,
    start_at: RUNNING[0],
    end_at: AHEAD[1],
    lines: lines.map(([article, amount]) => ({ article_id: article.id, amount })),
    ...more,
  })
  await firm.call(`POST subhires/${id}/status`, { status: 'ordered' })
  return () => firm.call(`GET subhires/${id}`)
}

for (const isOffline of [false, true]) {
  const how = isOffline ? 'without the server' : 'with the server'

  test(`hired gear comes, serves and goes back, ${how}`, async ({ firm, gear, desk }) => {
    const lamp = await gear.article('LAMP', ['L1'], gear.shelf, { inspection_months: 12 })
    const cable = await gear.article('CABLE', 2)
    const gala = await gear.event(
      'Gala',
      RUNNING,
      [
        [lamp, 3],
        [cable, 6],
      ],
      { allow_shortage: true },
    )
    const subhire = await order(
      firm,
      [
        [lamp, 2],
        [cable, 4],
      ],
      { event_id: gala.id },
    )
    const at = await desk()
    if (isOffline) await at.goOffline()

    await at.scan(COMMAND.hire)
    await at.choose('Von Lichtwerk: 6')
    expect((await at.scan('R1', 'LW-1')).title).toBe('Welcher Artikel ist das?')
    await at.choose('LAMP')
    expect(await at.scan('LW-2')).toMatchObject({ tone: 'done', subject: 'LAMP · LW-2', progress: '2 / 2' })
    expect(await at.scan('LW-2')).toMatchObject({ tone: 'info', title: 'Schon angenommen' })
    expect((await at.scan('L1')).tone).toBe('error')
    expect((await at.scan('CABLE', COMMAND.rest)).text).toContain('Alles ist da')
    expect((await at.scan(COMMAND.confirm)).title).toBe('Lieferung angenommen')

    await at.scan(gala.code)
    expect(await at.scan('LW-1')).toMatchObject({
      tone: 'done',
      text: expect.stringContaining('Zugemietet von Lichtwerk'),
    })
    expect((await at.scan('LW-2', 6, 'CABLE')).tone).toBe('done')
    expect((await at.scan(COMMAND.return, 'LW-1')).title).toBe('Zurück an Lichtwerk')
    expect((await at.scan(6, 'CABLE')).text).toContain('Zurück an Lichtwerk: 4 × CABLE')

    await at.scan(COMMAND.hire)
    await at.choose('Zurück an Lichtwerk')
    expect((await at.scan('L1')).text).toContain('gehört uns')
    expect((await at.scan(5, 'CABLE')).title).toBe('Mehr als zugemietet')
    // The second lamp goes straight from the event, and is scanned by mistake first.
    await at.scan(4, 'CABLE', 'LW-1', 'LW-2', COMMAND.undo)
    expect((await at.scan(COMMAND.confirm)).text).toContain('1 × LAMP')
    expect((await at.scan('LW-2')).text).toContain('Alles ist zurückgegeben')
    expect((await at.scan(COMMAND.confirm)).title).toBe('Zumietung abgeschlossen')

    await at.goOnline()
    expect((await firm.call('GET conflicts')).data).toEqual([])
    expect(await subhire()).toMatchObject({
      status: 'returned',
      lines: [
        { returned: 4, lacking: 0 },
        { returned: 2, lacking: 0 },
      ],
    })
    expect([await stockOf(firm, lamp), await stockOf(firm, cable)]).toEqual([{ R1: 1 }, { R1: 2 }])
    expect(await gear.line(gala, lamp)).toMatchObject({ packed: 2, returned: 2 })
  })

  test(`a transfer leaves one station and arrives at another, ${how}`, async ({ firm, gear, desk }) => {
    const { lamp, kassel, goettingen, transfer } = await twoSites(firm.call, gear)
    const { id, code } = await transfer(8, { start_at: AHEAD[0], end_at: AHEAD[1] })
    const source = await desk(goettingen.id)
    if (isOffline) await source.goOffline()
    expect((await source.scan(code, 8, 'LAMP')).text).toContain('Göttingen')
    await source.goOnline()

    // Nobody has booked its departure.
    const destination = await desk(kassel.id)
    if (isOffline) await destination.goOffline()
    expect((await destination.scan(code)).title).toBe('Ankunft')
    expect((await destination.scan(7, 'LAMP')).title).toMatch(/^Angekommen/)
    expect((await destination.scan(COMMAND.confirm)).title).toBe('1 Stück ist nicht angekommen')
    expect((await destination.scan('LAMP')).text).toContain('Alles ist angekommen')
    await destination.scan(COMMAND.confirm)
    await destination.goOnline()

    expect((await firm.call(`GET events/${id}`)).status).toBe('closed')
    expect(await stockOf(firm, lamp)).toEqual({ R1: 12, Kassel: 8, Göttingen: 4 })
  })
}

test('a station that names no warehouse warns of a return into another than the event’s', async ({
  firm,
  gear,
  desk,
}) => {
  const { kassel, goettingen } = await twoSites(firm.call, gear)
  const spot = await gear.article('SPOT', ['S1', 'S2', 'S3'])
  const there = await gear.event('Messe', RUNNING, [[spot, 2]])
  const here = await gear.event('Gala', RUNNING, [[spot, 1]])
  await firm.call(`PUT events/${there.id}`, { warehouse_id: goettingen.id, allow_shortage: true })
  for (const code of ['S1', 'S2']) await gear.pack(there, code)
  await gear.pack(here, 'S3')

  const unplaced = await desk()
  expect(await unplaced.scan(COMMAND.return, 'S1')).toMatchObject({
    tone: 'warn',
    text: expect.stringContaining('Gebucht nach Kassel'),
  })
  expect((await unplaced.scan('S3')).tone).toBe('done')
  expect((await (await desk(kassel.id)).scan(COMMAND.return, 'S2')).tone).toBe('done')
})

test('what was not ordered needs a confirmation, and an undo takes its line away', async ({
  firm,
  gear,
  desk,
}) => {
  const [lamp] = [await gear.article('LAMP', 0), await gear.article('CLAMP', 0)]
  const subhire = await order(firm, [[lamp, 1]])
  const at = await desk()
  await at.scan(COMMAND.hire, 1)
  expect((await at.scan(2, 'LAMP')).title).toBe('Mehr als bestellt')
  expect((await at.scan(3, 'CLAMP')).title).toBe('Nicht bestellt')
  await at.scan(COMMAND.confirm)
  expect((await subhire()).lines).toMatchObject([{ amount: 0, owed: 3 }, { owed: 0 }])
  await at.scan(COMMAND.undo)
  expect((await subhire()).lines).toHaveLength(1)
})

test('a receipt that comes after the sub-hire was cancelled turns red, and is kept', async ({
  firm,
  gear,
  desk,
}) => {
  const subhire = await order(firm, [[await gear.article('LAMP', 0), 1]])
  const at = await desk()
  await at.goOffline()
  expect((await at.scan(COMMAND.hire, 1, 'LAMP')).tone).toBe('done')
  await firm.call(`POST subhires/${(await subhire()).id}/status`, { status: 'cancelled' })
  await at.goOnline()
  expect(at.shown().tone).toBe('error')
  expect((await firm.call('GET conflicts')).data).toMatchObject([{ route: 'POST subhires/{id}/receipts' }])
})
