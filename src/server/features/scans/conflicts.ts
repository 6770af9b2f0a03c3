import type { ListQuery, Page } from '@shared/api/fields'
import { isHarmless } from '@shared/api/scan-results'
import { scanBody, type Conflict, type Scan } from '@shared/api/scans'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { listPage, type ListRules } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { loadSenders } from '@server/base/db/senders'
import { iso } from '@server/base/db/tables/columns'
import { ApiError, notFound, stale } from '@server/base/errors'
import { parseInput } from '@server/base/http/parse-input'
import { bookSteps, judge } from './book-scan'

async function presentConflicts(db: Db, rows: Row<'conflicts'>[]): Promise<Conflict[]> {
  const user = await loadNames(
    db,
    'users',
    rows.flatMap((row) => [row.user_id, row.settled_by_id]),
  )
  const sender = await loadSenders(db, rows)
  return rows.map(({ user_id, via_user_id, api_key_id, settled_by_id, station_id, recorded_at, ...row }) => ({
    ...row,
    params: JSON.parse(row.params),
    body: JSON.parse(row.body),
    detail: JSON.parse(row.detail),
    cause: row.cause as Conflict['cause'],
    user: user(user_id),
    ...sender({ via_user_id, api_key_id }),
    settled_by: user(settled_by_id),
    happened_at: iso(row.happened_at),
    settled_at: iso(row.settled_at),
  }))
}

export function listConflicts(db: Db, query: ListQuery & { settled?: boolean }): Promise<Page<Conflict>> {
  const rows = db
    .selectFrom('conflicts')
    .selectAll()
    .where('outcome', query.settled ? 'is not' : 'is', null)
  const rules: ListRules<Conflict> = {
    sorts: { id: 'id', happened_at: 'happened_at' },
    defaultSort: query.settled ? '-id' : 'id',
    textsOf: ({ body, detail, user, station_name }) => [
      String(body.code ?? ''),
      detail.verdict?.subject?.name,
      detail.target,
      user?.name,
      station_name,
    ],
  }
  return listPage(rows, query, rules, (page) => presentConflicts(db, page))
}

/** The scan is judged anew, as confirmed, and booked now to whoever made it. */
async function applyScan(tx: Tx, conflict: Row<'conflicts'>): Promise<void> {
  // A station may have filed it because it was no valid scan.
  const scan = { ...(parseInput(scanBody, JSON.parse(conflict.body)) as Scan), force: true }
  const judged = await judge(tx, scan)
  const { verdict } = judged
  if (verdict.result !== 'done' && !isHarmless(verdict.result)) {
    throw new ApiError(422, { key: 'stock:still_refused' }, undefined, { verdict })
  }
  const viaUserId = conflict.user_id === tx.actor.userId ? tx.actor.viaUserId : tx.actor.userId
  const actor = { ...tx.actor, userId: conflict.user_id, viaUserId }
  await bookSteps({ ...tx, actor, requestKey: conflict.request_key }, scan, judged, tx.now)
}

/** A request other than a scan is sent again by whoever applies it, and only marked here. */
export async function settleConflict(
  tx: Tx,
  id: number,
  outcome: 'applied' | 'discarded',
): Promise<Conflict> {
  const conflict = await tx.db.selectFrom('conflicts').selectAll().where('id', '=', id).executeTakeFirst()
  if (!conflict) throw notFound()
  if (conflict.outcome) throw stale('stock:already_settled')
  if (outcome === 'applied' && conflict.route === 'POST scans') await applyScan(tx, conflict)
  const settled = { outcome, settled_by_id: tx.actor.userId, settled_at: tx.now }
  await tx.db.updateTable('conflicts').set(settled).where('id', '=', id).execute()
  tx.touch('conflicts')
  return (await presentConflicts(tx.db, [{ ...conflict, ...settled }]))[0] as Conflict
}
