import { june } from '../support/gear'
import { exported, importing, list } from '../support/importing'
import { expect, test as base } from '../support/stocked-firm'

const test = base.extend({
  job: async ({ firm, gear }, use) => {
    const safety = await gear.article('Safety', 50, gear.shelf, { hidden: true, weight: 0.5 })
    const cable = await gear.article('DMX', 50)
    const head = await gear.article('Head', 10, gear.shelf, {
      weight: 20,
      accessories: [
        { article_id: safety.id, amount: 2 },
        { article_id: cable.id, amount: 1, is_optional: true },
      ],
    })
    const bundle = await firm.call('POST collections', {
      name: 'Rig',
      articles: [{ article_id: head.id, amount: 2 }],
    })
    const event = await gear.event('Festival', [june(10), june(12)], [])
    const at = (path, { id } = event) => `events/${id}/${path}`
    await use({
      ...{ safety, cable, head, bundle, event, at },
      add: (line) => firm.call(`POST ${at('lines')}`, line),
      async shown(of = event) {
        const { sections, lines } = await firm.call(`GET ${at('lines', of)}`)
        const sectionOf = (line) => sections.find(({ id }) => id === line.section_id)?.name
        return lines.map((line) =>
          [sectionOf(line), line.kind, line.amount, line.name, line.note].filter(Boolean).join(' '),
        )
      },
      booked: async (article) => (await gear.line(event, article))?.booked ?? 0,
    })
  },
})

test('required accessories come along and follow their line until they are changed by hand', async ({
  firm,
  job,
}) => {
  const line = await job.add({ article_id: job.head.id, amount: 4 })
  expect(line).toMatchObject({ weight: 84, offered: [{ name: 'DMX', amount: 4 }] })
  await job.add({ article_id: job.cable.id, amount: 4, parent_id: line.id })
  await firm.call(`PUT ${job.at(`lines/${line.id}`)}`, { amount: 5 })
  expect(await job.shown()).toEqual(['article 5 Head', 'accessory 10 Safety', 'accessory 5 DMX'])

  const [, safeties] = (await firm.call(`GET ${job.at('lines')}`)).lines
  await firm.call(`PUT ${job.at(`lines/${safeties.id}`)}`, { amount: 7 })
  await firm.call(`PUT ${job.at(`lines/${line.id}`)}`, { amount: 2 })
  expect(await job.shown()).toEqual(['article 2 Head', 'accessory 7 Safety', 'accessory 2 DMX'])
  await firm.call(`DELETE ${job.at(`lines/${line.id}`)}`)
  expect(await job.booked(job.safety)).toBe(0)
})

test("a bundle's parts bring their accessories, and swapping a part keeps the bundle", async ({
  firm,
  job,
}) => {
  await job.add({ collection_id: job.bundle.id, amount: 2 })
  expect(await job.shown()).toEqual(['bundle 2 Rig', 'part 4 Head', 'accessory 8 Safety'])
  const [, part] = (await firm.call(`GET ${job.at('lines')}`)).lines
  await firm.call(`PUT ${job.at(`lines/${part.id}`)}`, { article_id: job.cable.id })
  expect(await job.shown()).toEqual(['bundle 2 Rig', 'part 4 DMX'])
})

test('a shortage of an accessory refuses its line, and changes nothing', async ({ firm, gear, job }) => {
  await gear.event('Other', [june(10), june(11)], [[job.safety, 45]])
  const refusal = await firm.refusal(`POST ${job.at('lines')}`, { article_id: job.head.id, amount: 3 })
  expect(refusal).toMatchObject({
    error: 'not_available',
    shortages: [{ name: 'Safety', booked: 6, available: 5 }],
  })
  expect(await job.shown()).toEqual([])
})

test('copying an event or a section keeps notes, services, texts and changes by hand', async ({
  firm,
  job,
}) => {
  const main = await firm.call(`POST ${job.at('sections')}`, { name: 'Main' })
  await job.add({ name: 'Power left', kind: 'text', section_id: main.id })
  await job.add({ article_id: job.head.id, amount: 2, note: 'black', section_id: main.id })
  await job.add({ name: 'Technician', amount: 3, section_id: main.id })
  await job.add({ article_id: job.cable.id, amount: 9 })
  const safeties = (await firm.call(`GET ${job.at('lines')}`)).lines.find(({ kind }) => kind === 'accessory')
  await firm.call(`PUT ${job.at(`lines/${safeties.id}`)}`, { amount: 5 })
  const stage = ['text 1 Power left', 'article 2 Head black', 'accessory 5 Safety', 'service 3 Technician']
  const original = ['article 9 DMX', ...stage.map((line) => `Main ${line}`)]
  expect(await job.shown()).toEqual(original)

  const copy = await firm.call('POST events', {
    name: 'Again',
    start_at: june(20),
    end_at: june(21),
    copy_of: job.event.id,
  })
  expect(await job.shown(copy)).toEqual(original)
  await firm.call(`POST ${job.at('sections')}`, { name: 'Tent', copy_of: main.id })
  expect(await job.shown()).toEqual([...original, ...stage.map((line) => `Tent ${line}`)])
  expect(await job.booked(job.safety)).toBe(10)
})

test('a customer gets hidden accessories, but cannot change them or see what is internal', async ({
  firm,
  job,
}) => {
  const { id: customer_id } = await firm.call('POST customers', { name: 'Theater' })
  const [customer, crew] = [await firm.as('user', { customer_id }), await firm.as('staff')]
  const event = await customer.call('POST events', { name: 'Play', start_at: june(20), end_at: june(21) })
  await customer.call(`POST ${job.at('lines', event)}`, { article_id: job.head.id, amount: 1 })
  const [, safeties] = (await customer.call(`GET ${job.at('lines', event)}`)).lines
  expect(safeties).toMatchObject({ name: 'Safety', amount: 2 })
  expect((await customer.refusal(`DELETE ${job.at(`lines/${safeties.id}`, event)}`)).http).toBe(403)
  expect((await customer.refusal(`POST ${job.at('lines', event)}`, { name: 'Free delivery' })).http).toBe(403)

  await customer.call(`POST ${job.at('status', event)}`, { status: 'requested' })
  await crew.call(`PUT events/${event.id}`, { internal_notes: 'SECRET', responsible_id: crew.user.id })
  await crew.call('POST assignments', { event_id: event.id, user_id: crew.user.id, role: 'SECRET' })
  const plan = await crew.call(`POST ${job.at('attachments', event)}?name=SECRET.pdf`, Buffer.from('plan'))
  const rider = await customer.call(
    `POST ${job.at('attachments', event)}?name=Rider.pdf`,
    Buffer.from('rider'),
  )
  await customer.raw(`PUT events/${event.id}`, { internal_notes: '' })
  const routes = ['events', `events/${event.id}`, job.at('history', event), job.at('attachments', event)]
  for (const route of routes)
    expect(JSON.stringify(await customer.call(`GET ${route}`))).not.toContain('SECRET')
  expect((await customer.refusal(`GET ${job.at(`attachments/${plan.id}`, event)}`)).http).toBe(404)
  expect(await crew.call(`GET ${job.at(`attachments/${rider.id}`, event)}`)).toBe('rider')
  expect((await crew.call(`GET events/${event.id}`)).internal_notes).toBe('SECRET')
})

test('pasted rows are read as people write them', async ({ firm, gear }) => {
  for (const name of ['Shure SM58', 'XLR 10 m', 'XLR 5 m', '10 m Molton'])
    await firm.call('POST articles', { name })
  await gear.article('A-17', 0)
  const read = async (text) =>
    (await firm.call('POST lines/preview', { text })).rows.map(
      ({ amount, text, matches, is_certain, is_heading }) =>
        is_heading ? `# ${text}` : `${amount} ${matches[0]?.name ?? text}${is_certain ? '' : '?'}`,
    )
  expect(
    await read('Bühne:\r\n- 4x SM58\n2 × XLR 10 m\nXLR 5 m (6 Stk)\n10 m Molton\n1.200 Stk. a-17\n1 Einhorn'),
  ).toEqual([
    '# Bühne',
    '4 Shure SM58?',
    '2 XLR 10 m',
    '6 XLR 5 m',
    'null 10 m Molton',
    '1200 A-17',
    '1 Einhorn?',
  ])
  expect(await read('Pos\tArtikel\tMenge\n1\tShure SM58\t4\n2\tA-17\t1,5\n')).toEqual([
    '4 Shure SM58',
    'null A-17',
  ])
  expect(await read('1\tShure SM58\t8\n2\tXLR 5 m\t12\n')).toEqual(['8 Shure SM58', '12 XLR 5 m'])
})

test('a list gives articles their accessories, and its export changes nothing', async ({ firm, job }) => {
  const file = [
    'Artikelnummer;Bezeichnung;Zubehör;Optionales Zubehör',
    'W1;Wash;"2x Safety, Haken 1,5 t";3 × DMX',
    'H1;Haken 1,5 t;mit Tasche;',
    'Head;Head;1 × H1;',
  ].join('\n')
  const report = await importing(firm, file)
  expect(report.notices).toMatchObject([{ row: 3, msg: expect.stringContaining('mit Tasche') }])
  const accessoriesOf = async (name) =>
    (await list(firm, 'articles'))
      .find((article) => article.name === name)
      .accessories.map(({ amount, name, is_optional }) => `${amount} ${name}${is_optional ? '?' : ''}`)
  expect(await accessoriesOf('Wash')).toEqual(['2 Safety', '1 Haken 1,5 t', '3 DMX?'])
  expect(await accessoriesOf(job.head.name)).toEqual(['2 Safety', '1 DMX?', '1 Haken 1,5 t'])
  expect(await importing(firm, await exported(firm, 'articles?format=csv'))).toMatchObject({
    created: 0,
    updated: 0,
    notices: [],
  })
})
