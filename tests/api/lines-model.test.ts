// The released cart calls and those for lines, mixed at random, against a plain list.
import fc from 'fast-check'
import { june } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

/** What one of each brings along, children included. */
const BRINGS = { A: { A: 1, C: 2 }, B: { B: 1 }, C: { C: 1 }, SET: { A: 2, B: 1, C: 4 } }
const thing = fc.constantFrom(...Object.keys(BRINGS))
const amount = fc.integer({ min: 1, max: 9 })
const section = fc.integer({ min: 0, max: 2 })
const step = fc.oneof(
  fc.record({ call: fc.constant('add'), thing, amount, section }),
  fc.record({ call: fc.constantFrom('change', 'move', 'delete'), index: fc.nat(20), amount, section }),
  fc.record({
    call: fc.constant('cartLine'),
    thing,
    amount,
    action: fc.constantFrom('add', 'set', 'remove'),
  }),
  fc.record({ call: fc.constant('cart'), amounts: fc.dictionary(thing, amount) }),
  fc.record({ call: fc.constant('rewrite') }),
)

test('lines, cart and booked amounts always agree with a plain list', async ({ firm, gear }) => {
  const C = await gear.article('C', 100_000)
  const A = await gear.article('A', 100_000, gear.shelf, { accessories: [{ article_id: C.id, amount: 2 }] })
  const B = await gear.article('B', 100_000)
  const articles = [
    { article_id: A.id, amount: 2 },
    { article_id: B.id, amount: 1 },
  ]
  const SET = await firm.call('POST collections', { name: 'SET', articles })
  const subjectOf = (name) =>
    name === 'SET' ? { collection_id: SET.id } : { article_id: { A, B, C }[name].id }

  async function play(steps) {
    const event = await gear.event('Job', [june(10), june(11)], [])
    const call = (method, path, body?) => firm.call(`${method} events/${event.id}/${path}`, body)
    const sections = [
      null,
      (await call('POST', 'sections', { name: 'One' })).id,
      (await call('POST', 'sections', { name: 'Two' })).id,
    ]
    let model = []
    const totalOf = (name) =>
      model.reduce((total, line) => total + (line.thing === name ? line.amount : 0), 0)
    function bringTo(name, wanted) {
      const same = model.filter((line) => line.thing === name).reverse()
      let more = wanted - totalOf(name)
      if (same.length === 0 && more > 0) model.push({ thing: name, amount: more, section: 0 })
      for (const line of same) {
        const change = Math.max(more, -line.amount)
        line.amount += change
        more -= change
      }
    }

    for (const { call: kind, thing, amount, section, index, action, amounts } of steps) {
      const line = model[index % model.length]
      if (kind === 'add') {
        await call('POST', 'lines', { ...subjectOf(thing), amount, section_id: sections[section] })
        model.push({ thing, amount, section })
      } else if (kind === 'change' && line) {
        await call('PUT', `lines/${line.id}`, { amount })
        line.amount = amount
      } else if (kind === 'move' && line) {
        await call('PUT', `lines/${line.id}`, { section_id: sections[section] })
        model = [...model.filter((other) => other !== line), { ...line, section }]
      } else if (kind === 'delete' && line) {
        await call('DELETE', `lines/${line.id}`)
        line.amount = 0
      } else if (kind === 'cartLine') {
        await call('POST', 'cart/line', { ...subjectOf(thing), amount, action })
        bringTo(thing, { add: totalOf(thing) + amount, set: amount, remove: 0 }[action])
      } else if (kind === 'cart') {
        const names = [...new Set([...model.map((it) => it.thing), ...Object.keys(amounts)])]
        const lines = names
          .filter((name) => amounts[name])
          .map((name) => ({ ...subjectOf(name), amount: amounts[name] }))
        await call('PUT', 'cart', { lines })
        for (const name of names) bringTo(name, amounts[name] ?? 0)
      } else if (kind === 'rewrite') {
        const before = await call('GET', 'cart')
        expect(await call('PUT', 'cart', before)).toEqual(before)
      }

      model = model.filter((it) => it.amount > 0).sort((a, b) => a.section - b.section)
      const own = (await call('GET', 'lines')).lines.filter((it) => !it.parent_id)
      // A line keeps its id for life.
      expect(own).toMatchObject(
        model.map((it) => ({
          name: it.thing,
          amount: it.amount,
          section_id: sections[it.section],
          ...(it.id && { id: it.id }),
        })),
      )
      model.forEach((it, at) => (it.id = own[at].id))
      const cart = await call('GET', 'cart')
      const names = [...new Set(model.map((it) => it.thing))]
      expect(cart.lines.map((it) => [it.name, it.amount])).toEqual(names.map((name) => [name, totalOf(name)]))
      const booked = {}
      for (const it of model)
        for (const [name, each] of Object.entries(BRINGS[it.thing]))
          booked[name] = (booked[name] ?? 0) + each * it.amount
      expect(Object.fromEntries(cart.articles.map((it) => [it.article.name, it.booked]))).toEqual(booked)
    }
  }
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 20 }), play), { numRuns: 15 })
}, 180_000)
