// What the crew has found when looking after the gear.
import { dayAfter, dayOf } from '@shared/care/days'
import { HOUR_MS } from '@shared/durations'
import { USUAL_TIME_ZONE } from '@shared/limits'
import { placeKey } from '@shared/stock/places'
import { storeUpload } from '@server/base/uploads/uploads'
import { GROUPS } from './data/articles'
import { CASES } from './data/places'
import { draw } from './pictures/draw'
import type { Seeder } from './seeder'

const INSPECTED_ARTICLES = ['LI-01', 'LI-02', 'LI-03', 'LI-10', 'LI-21', 'LI-24', 'TO-05']
/** In how many days these pieces fall due; all others have months to go. */
const DUE_IN_DAYS: Record<string, number> = {
  'LI-01-23': -12,
  'LI-01-24': 0,
  'LI-03-11': 6,
  'LI-03-12': 6,
  'LI-21-03': 21,
}

async function seedSetContents(seeder: Seeder): Promise<void> {
  for (const [code, , , , contents] of CASES) {
    const set_contents = Object.entries(contents).map(([article, amount]) => ({
      article_id: seeder.idOf(article),
      amount,
    }))
    await seeder.call('POST containers/{id}/set-contents', {
      params: { id: seeder.idOf(code) },
      body: { set_contents },
    })
  }
}

async function seedInspections(seeder: Seeder, today: string): Promise<void> {
  for (const article of INSPECTED_ARTICLES) {
    const id = seeder.idOf(article)
    await seeder.call('PUT articles/{id}', { params: { id }, body: { inspection_months: 12 } })
    const { data } = await seeder.call('GET stock', { query: { article_id: id, coded: true } })
    for (const [index, { code }] of data.flatMap((piece) => piece.code ?? []).entries()) {
      const inspected_on = dayAfter(dayAfter(today, { days: DUE_IN_DAYS[code] ?? 200 }), { months: -12 })
      const readings = {
        earth_ohms: (8 + (index % 7)) / 100,
        insulation_megohms: 200,
        leakage_milliamps: (20 + index) / 100,
      }
      await seeder.call('POST inspections', {
        body: { code, inspected_on, inspector: 'Elektro Harms', result: 'passed', ...readings },
      })
    }
  }
}

/** What was settled before the first event went out. */
export async function seedCareRules(seeder: Seeder, now: number): Promise<void> {
  await seedSetContents(seeder)
  await seedInspections(seeder, dayOf(now, USUAL_TIME_ZONE))
}

async function seedDefects(seeder: Seeder): Promise<void> {
  const look = GROUPS[0]?.articles[1]?.[4]
  const photo = look && (await storeUpload(seeder.tx, Buffer.from(draw(look, '#f3d9d4')), 'svg'))
  const defects = [
    { code: 'LI-02-24', amount: 1, note: 'Pan-Motor blockiert, Gehäuse am Bügel gerissen', photo },
    { code: 'KA-02', amount: 3, note: 'Kabel oder Stecker' },
  ]
  for (const { code, amount, ...description } of defects) {
    const move_id = await seeder.scan({ code, amount, direction: 'defect' })
    await seeder.call('POST workshop/descriptions', { body: { move_id, ...description } })
    if (move_id && description.photo) {
      const expected_on = dayAfter(dayOf(seeder.tx.now, USUAL_TIME_ZONE), { days: 12 })
      await seeder.call('PUT workshop/repairs/{move_id}', {
        params: { move_id },
        body: { repairer: 'Elektro Harms', expected_on },
      })
    }
  }
  const failed = {
    code: 'LI-24-04',
    inspector: 'Elektro Harms',
    result: 'failed',
    earth_ohms: 1.4,
    note: 'Schutzleiter am Stecker lose',
  } as const
  await seeder.call('POST inspections', {
    body: { ...failed, inspected_on: dayOf(seeder.tx.now, USUAL_TIME_ZONE) },
  })
}

/** A case has come back from the wedding with one piece too few. */
async function seedCaseChecks(seeder: Seeder): Promise<void> {
  await seeder.scan({ code: 'CASE-05', direction: 'return' })
  const id = seeder.idOf('CASE-05')
  const { data } = await seeder.call('GET stock', { query: { packable_type: 'Container', packable_id: id } })
  const unseen = data.slice(-1).map(({ id, article_id }) => ({ article_id, entity_id: id, amount: 1 }))
  await seeder.call('POST containers/{id}/check', { params: { id }, body: { unseen } })
}

/** One shelf of the outer warehouse is counted, and two of its articles do not add up. */
async function seedStocktake(seeder: Seeder): Promise<void> {
  const [warehouse, place] = [
    placeKey('Warehouse', seeder.idOf('outer')),
    placeKey('Container', seeder.idOf('F2')),
  ]
  await seeder.call('POST stocktakes', { body: { place: warehouse } })
  const { data } = await seeder.call('GET stock', {
    query: { packable_type: 'Container', packable_id: seeder.idOf('F2') },
  })
  for (const [index, { code, article, amount }] of data.entries()) {
    const counted = code ? 1 : amount + ([-2, 1][index] ?? 0)
    if (counted > 0)
      await seeder.call('POST stocktakes/counts', {
        body: { place, code: code?.code ?? article.code ?? '', amount: counted },
      })
  }
  await seeder.call('POST stocktakes/outcome', { body: { place, status: 'paused' } })
}

/** What has come up in the last hours. */
export async function seedCareWork(seeder: Seeder, now: number): Promise<void> {
  seeder.actAs(seeder.idOf('technician'), now - HOUR_MS / 4)
  await seedDefects(seeder)
  await seedCaseChecks(seeder)
  await seedStocktake(seeder)
}
