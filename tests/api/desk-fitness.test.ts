// Is it fit? Missing, defective and failed are separate facts.
import { AHEAD, COMMAND, expect, test } from '../support/firm-with-desks'
import { daysFromNow } from '../support/gear'
import { paperTables } from '../support/papers'
import { pieceInspections } from '@server/features/papers/inspection-records'
import { wordingFor } from '@server/features/papers/wording'
import { dayOf } from '@shared/care/days'

const dayIn = (days: number) => dayOf(Date.parse(daysFromNow(days)[0]), 'Europe/Berlin')
const inspect = (firm, code: string, result: string, days = 0) =>
  firm.call('POST inspections', { code, result, inspected_on: dayIn(days), inspector: 'Kim' })
const pieceOf = async (firm, string: string) => (await firm.call('POST search', { string })).article_entity
const typeInto = ({ desk }, change) =>
  desk.set(({ inspection }) => ({ inspection: { ...inspection, ...change } }))

test.for([
  ['a stocktake', [COMMAND.count, 'R1', 'C1', COMMAND.confirm, 3, COMMAND.confirm], 'L1'],
  ['a case check', [COMMAND.check, 'C1', COMMAND.confirm, 1], 'L2'],
])(
  'a defective piece that goes missing in %s is still defective when it is found',
  async ([, losing, code], { firm, gear, desk }) => {
    const lamp = await gear.article('LAMP', ['L1', 'L2'])
    await gear.move('L2', await gear.addCase('C1'))
    const event = await gear.event('Club', AHEAD, [[lamp, 1]])
    const { scan } = await desk()
    await scan(COMMAND.move, COMMAND.defect, code, ...losing)
    expect((await pieceOf(firm, code)).condition).toBe('missing')
    expect((await scan(event.code, code)).title).toBe('Gesperrt')
    expect((await scan(COMMAND.return, code)).text).toContain('Ist als defekt gemeldet.')
    expect((await firm.call('GET workshop')).data).toMatchObject([{ code: { code } }])
  },
)

test('passing an inspection repairs no defect, and a repair passes no inspection', async ({
  firm,
  gear,
  desk,
}) => {
  await gear.article('LAMP', ['L1', 'L2'], gear.shelf, { inspection_months: 12 })
  const { scan } = await desk()
  await scan(COMMAND.move, COMMAND.defect, 'L1')
  for (const code of ['L1', 'L2']) await inspect(firm, code, 'failed')
  await inspect(firm, 'L1', 'passed')
  expect((await pieceOf(firm, 'L1')).condition).toBe('defective')

  expect((await scan(COMMAND.workshop, COMMAND.defect, 'L2')).title).toBe('Defekt und gesperrt')
  expect((await scan('L2', 1)).text).toContain('bleibt gesperrt')
  await inspect(firm, 'L2', 'passed')
  expect((await pieceOf(firm, 'L2')).condition).toBe('ok')
})

test('departure names blocked gear and surplus: at the desk, in the office and on the note', async ({
  firm,
  gear,
  desk,
}) => {
  const [lamp, dmx] = [await gear.article('LAMP', ['L1']), await gear.article('DMX', 5)]
  const event = await gear.event('Club', AHEAD, [
    [lamp, 1],
    [dmx, 2],
  ])
  const { scan } = await desk()
  await scan(event.code, 'L1', 3, 'DMX', COMMAND.confirm)
  await inspect(firm, 'L1', 'failed')
  expect(await scan(COMMAND.depart)).toMatchObject({
    tone: 'error',
    details: ['Gesperrt: L1.', 'Zu viel: 1 × DMX.'],
  })
  expect((await gear.setStatus(event, 'shipping')).warning).toBe(
    'Gesperrtes Material ist dabei: L1. Mehr als gebucht: 1 × DMX.',
  )
  expect((await paperTables(firm, 'delivery', event))[''].join()).toContain('GESPERRT, nicht verwenden: L1')
})

test('lending a piece that was never inspected warns, or is refused', async ({ firm, gear }) => {
  await gear.article('LAMP', ['L1', 'L2'], gear.shelf, { inspection_months: 12 })
  const person = { type: 'User', id: (await firm.as('staff')).user.id } as const
  expect((await gear.move('L1', person)).notes).toMatchObject([{ kind: 'inspection_due' }])
  await firm.call('PUT settings', { data: [{ key: 'general.refuseDueInspections', value: '1' }] })
  expect(await gear.move('L2', person)).toMatchObject({ result: 'blocked', cause: 'inspection_due' })
})

test('a shorter interval brings due dates forward', async ({ firm, gear }) => {
  const lamp = await gear.article('LAMP', ['L1'], gear.shelf, { inspection_months: 24 })
  await inspect(firm, 'L1', 'passed', -400)
  const due = async () => (await firm.call('GET inspections/due')).meta.total
  await firm.call(`PUT articles/${lamp.id}`, { inspection_months: 12 })
  expect(await due()).toBe(1)
  await firm.call(`PUT articles/${lamp.id}`, { inspection_months: 24 })
  expect(await due()).toBe(0)
})

test('a backdated inspection announces neither a block nor a release', async ({ firm, gear, desk }) => {
  await gear.article('LAMP', ['L1', 'L2'], gear.shelf, { inspection_months: 12 })
  await inspect(firm, 'L1', 'passed')
  await inspect(firm, 'L2', 'failed')
  const station = await desk()
  typeInto(station, { day: dayIn(-10) })
  expect((await station.scan(COMMAND.inspect, COMMAND.defect, 'L1')).text).toMatch(
    /^Ältere Prüfung nachgetragen.*Gültig bis/,
  )
  expect((await station.scan('L2')).text).toMatch(/^Ältere Prüfung nachgetragen.*Gesperrt, bis/)
})

test('no undo shows a failed piece as sound', async ({ firm, gear, desk }) => {
  await gear.article('LAMP', ['L1', 'L2'], gear.shelf, { inspection_months: 12 })
  await inspect(firm, 'L1', 'failed')
  const [move] = (await firm.call('GET moves')).data
  expect((await firm.refusal(`POST moves/${move.id}/undo`)).error).toBe('made_by_inspection')

  const { scan } = await desk()
  await scan(COMMAND.move, COMMAND.defect, 'L2')
  await inspect(firm, 'L2', 'failed')
  await scan(COMMAND.undo)
  expect((await pieceOf(firm, 'L2')).condition).toBe('defective')
  await inspect(firm, 'L2', 'passed')
  expect((await pieceOf(firm, 'L2')).condition).toBe('ok')
})

test('withdrawing a failed inspection releases the piece, also after it has been moved', async ({
  firm,
  gear,
}) => {
  await gear.article('LAMP', ['L1'])
  const { key } = await inspect(firm, 'L1', 'failed')
  await gear.move('L1', await gear.addShelf('R2'))
  await firm.call('POST inspections/withdrawals', { key })
  expect((await pieceOf(firm, 'L1')).condition).toBe('ok')
})

test('the record has the readings as the instrument showed them, and how they were taken', async ({
  firm,
  gear,
  desk,
}) => {
  await gear.article('LAMP', ['L1'], gear.shelf, { inspection_months: 12 })
  const station = await desk()
  typeInto(station, { readings: { earth_ohms: 'gut' } })
  expect((await station.scan(COMMAND.inspect, 'L1')).title).toBe(
    'Schutzleiterwiderstand: „gut“ ist kein Messwert',
  )
  const readings = { earth_ohms: '<0,1', insulation_megohms: '> 299', leakage_milliamps: '0.0045' }
  typeInto(station, {
    readings,
    method: 'Differenzstrom',
    instrument: 'GT 400',
    scope: 'Sicht, Messung',
    place_of_use: 'Bühne',
  })
  await station.scan('L1')
  const [paper] = await pieceInspections(
    firm.server.app.db,
    (await pieceOf(firm, 'L1')).id,
    wordingFor('de', 'UTC'),
  )
  expect(paper.tables[0].rows.map((row) => row.note.split(' · '))).toEqual([
    [
      'Schutzleiter <0,1 Ohm',
      'Isolation >299 MOhm',
      'Ableitstrom 0,0045 mA',
      'Messverfahren: Differenzstrom',
      'Messgerät: GT 400',
      'Prüfumfang: Sicht, Messung',
      'Einsatzort: Bühne',
    ],
  ])
})

test('gear that comes back defective names its warehouse, not that warehouse’s code', async ({
  gear,
  desk,
}) => {
  const event = await gear.event('Gala', AHEAD, [[await gear.article('HAZE', 1, gear.warehouse), 1]])
  const { scan } = await desk()
  await scan(event.code, 'HAZE', COMMAND.depart, COMMAND.return)
  expect((await scan(COMMAND.defect, 'HAZE')).text).toContain('Gebucht auf Lager.')
})
