import { sql } from 'kysely'
import type { Migration, Words } from '../migration'
import { senders } from './senders'
import { stationReports } from './station-reports'
import { steadyTime } from './steady-time'

const SUBJECTS: ((words: Words) => string[])[] = [senders, steadyTime, stationReports]

export const migration0002: Migration = async (db, words) => {
  for (const statement of SUBJECTS.flatMap((subject) => subject(words))) await sql.raw(statement).execute(db)
}
