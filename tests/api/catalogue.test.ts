import { from, to } from '../support/gear'
import { importing, list, search } from '../support/importing'
import { hasPoppler, pagesOf } from '../support/read-pdf'
import { expect, test } from '../support/stocked-firm'
import { DEFAULT_PRESET } from '../../src/shared/labels/presets'

const found = async (client, address, field = 'name') =>
  (await client.call(`GET ${address}`)).data.map((it) => it[field])

test('lists sort as people count', async ({ firm }) => {
  await importing(
    firm,
    'Code;Name\n1020;Seil 10 m\n0517;Seil 2 m\nA-10;Seil 1,5 m\n99;Seil 20 m\nA-2;Seil 1,25 m',
  )
  expect(await found(firm, 'articles')).toEqual(
    ['1,25', '1,5', '2', '10', '20'].map((length) => `Seil ${length} m`),
  )
  expect(await found(firm, 'articles?sort=code', 'code')).toEqual(['99', '0517', '1020', 'A-2', 'A-10'])
  expect(await found(firm, 'articles?q=seil+10+m', 'code')).toContain('1020')
})

test('the search folds letters such as ł, and finds serial numbers for the crew', async ({ firm }) => {
  await importing(firm, 'Name;Seriennummer\nGłośnik;ab-70815\nPult;X1')
  expect(await found(firm, 'articles?q=glosnik')).toEqual(['Głośnik'])
  expect(await found(firm, 'articles?q=AB-708')).toEqual(['Głośnik'])
  for (const filter of ['q', 'serial_number'])
    expect(await found(firm, `stock?${filter}=0815`, 'serial_number')).toEqual(['ab-70815'])
  expect(await found(await firm.as('user'), 'articles?q=AB-708')).toEqual([])
})

test('many articles change at once, and only in what is named', async ({ firm }) => {
  await importing(firm, 'Name;Tags;Gewicht\nA;alt, LED;2\nB;;3\nC;alt;4')
  const ids = (await found(firm, 'articles', 'id')).slice(0, 2)
  await firm.call('PUT articles', { ids, inspection_months: 12, add_tags: ['neu'], remove_tags: ['alt'] })
  expect(await list(firm, 'articles')).toMatchObject([
    { tags: ['LED', 'neu'], inspection_months: 12, weight: 2 },
    { tags: ['neu'], inspection_months: 12 },
    { tags: ['alt'], inspection_months: null },
  ])
})

test("a booked-out piece's code can be used again, and the old piece then stays out", async ({
  firm,
  gear,
}) => {
  const old = await gear.article('OLD', ['P-1'])
  const { id } = (await search(firm, 'P-1')).article_entity
  const { move_ids } = await firm.call('POST write-offs', {
    article_id: old.id,
    entity_id: id,
    reason: 'write_off',
    ...from(gear.shelf),
  })
  expect(await importing(firm, 'Name;Einzelcode\nOLD;P-1')).toMatchObject({
    account: { pieces: { left_out: 1 } },
  })
  const next = await gear.article('NEW', 0)
  await firm.call(`POST articles/${next.id}/stock`, { ...to(gear.shelf), codes: ['P-1'] })
  expect((await search(firm, 'P-1')).article_entity.article.name).toBe('NEW')
  expect(await firm.refusal(`POST moves/${move_ids[0]}/undo`, {})).toMatchObject({ error: 'code_taken' })
})

test('a shelf that moves to another warehouse is not on its map', async ({ firm, gear }) => {
  await firm.call(`PUT containers/${gear.shelf.id}`, { map_x: 1, map_y: 1 })
  const { id } = await firm.call('POST warehouses', { name: 'Süd' })
  expect(await firm.call(`PUT containers/${gear.shelf.id}`, { parent_id: id })).toMatchObject({ map_x: null })
})

test.skipIf(!hasPoppler)(
  'signs of the trade print, and a character that no font has is warned of',
  async ({ firm }) => {
    const order = (...names) => ({
      design: DEFAULT_PRESET,
      texts: names.map((name) => ({ code: 'A1', name })),
    })
    const pdf = await firm.raw('POST labels/pdf', order('XLR ♂♀ ⌀8'))
    expect(pagesOf(new Uint8Array(await pdf.arrayBuffer()))[0].replace(/\s/g, '')).toContain('XLR♂♀⌀8')
    expect(await firm.call('POST labels/preview', order('XLR ♂♀ ⌀8'))).not.toHaveProperty('notice')
    expect((await firm.call('POST labels/preview', order('Kabel', 'Gong 銅'))).notice).toMatch(/: 銅$/)
  },
)

test.for(['POST', 'PUT', 'DELETE'])('an unknown %s is a 404 that says so', async (method, { firm }) => {
  expect(await firm.refusal(`${method} nothing/here`, {})).toMatchObject({ http: 404, error: 'not_found' })
  expect((await fetch(`${firm.url}/nothing`, { method })).status).toBe(404)
})
