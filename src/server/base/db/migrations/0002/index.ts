import { sql } from 'kysely'
import type { Migration, Words } from '../migration'
import { booking } from './booking'
import { documents } from './documents'
import { renewSearchKeys, search } from './search'
import { holding } from './holding'
import { senders } from './senders'
import { stationReports } from './station-reports'
import { steadyTime } from './steady-time'
import { supply } from './supply'
import { trips } from './trips'
import { truth } from './truth'
import { money } from './money'
import { jobs } from './jobs'
import { lines, unfoldBundles } from './lines'
import { webhooks } from './webhooks'
import { twoStep } from './two-step'

const SUBJECTS: ((words: Words) => string[])[] = [
  senders,
  steadyTime,
  stationReports,
  booking,
  search,
  truth,
  holding,
  supply,
  documents,
  trips,
  lines,
  jobs,
  money,
  webhooks,
  twoStep,
]

export const migration0002: Migration = async (db, words) => {
  for (const statement of SUBJECTS.flatMap((subject) => subject(words))) await sql.raw(statement).execute(db)
  await renewSearchKeys(db)
  await unfoldBundles(db)
}
