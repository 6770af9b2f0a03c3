import type { ListQuery, Page } from '@shared/api/fields'
import type { Station, StationReport } from '@shared/api/stations'
import { recordKey } from '@shared/search-key'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { BY_NAME, listPage } from '@server/base/db/lists'
import { findRecord, updateRecord, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { hashSecret, newSecret } from '@server/features/accounts/auth/secrets'

function present({ id, name, created_at, last_sign_in_at, last_seen_at, report }: Row<'stations'>): Station {
  return {
    id,
    name,
    created_at: iso(created_at),
    last_sign_in_at: iso(last_sign_in_at),
    last_seen_at: iso(last_seen_at),
    report: report === null ? null : (JSON.parse(report) as StationReport),
  }
}

export function listStations(db: Db, query: ListQuery): Promise<Page<Station>> {
  const enrolled = db.selectFrom('stations').selectAll().where('archived_at', 'is', null)
  return listPage(enrolled, query, BY_NAME, (rows) => rows.map(present))
}

export async function findStation(db: Db, secret: string): Promise<Station | null> {
  const row = await db
    .selectFrom('stations')
    .selectAll()
    .where('hash', '=', hashSecret(secret))
    .where('archived_at', 'is', null)
    .executeTakeFirst()
  return row ? present(row) : null
}

export async function enrolStation(tx: Tx, name: string): Promise<Station & { station_secret: string }> {
  const secret = newSecret()
  const row = await tx.db
    .insertInto('stations')
    .values({ name, hash: hashSecret(secret), created_at: tx.now, search: recordKey(name) })
    .returningAll()
    .executeTakeFirstOrThrow()
  tx.touch('administration')
  return { ...present(row), station_secret: secret }
}

/** Touches no topic, or every report would reload each admin's screen. The list asks by itself. */
export async function noteReport(tx: Tx, id: number, report: StationReport): Promise<void> {
  await tx.db
    .updateTable('stations')
    .set({ last_seen_at: tx.now, report: JSON.stringify(report) })
    .where('id', '=', id)
    .execute()
}

export async function revokeStation(tx: Tx, id: number): Promise<void> {
  await findRecord(tx.db, 'stations', id)
  await updateRecord(tx, 'stations', id, { archived_at: tx.now })
  await tx.db.deleteFrom('tokens').where('station_id', '=', id).execute()
  tx.touch('administration')
}
