import { sql } from 'kysely'
import type { ListQuery, Page } from '@shared/api/fields'
import { isHarmless } from '@shared/api/scan-results'
import { type Conflict } from '@shared/api/conflicts'
import { scanBody, type Scan, type Verdict } from '@shared/api/scans'
import type { Reader, Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { listPage, type ListRules } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { loadSenders } from '@server/base/db/senders'
import { iso } from '@server/base/db/tables/columns'
import { ApiError, notFound, refuse, stale } from '@server/base/errors'
import { announce } from '@server/base/webhooks/announce'
import { bookSteps, judge, type LoadedScan } from './book-scan'

async function presentConflicts(db: Db, rows: Row<'conflicts'>[]): Promise<Conflict[]> {
  const user = await loadNames(
    db,
    'users',
    rows.flatMap((row) => [row.user_id, row.settled_by_id]),
  )
  const sender = await loadSenders(db, rows)
  return rows.map(
    ({ user_id, via_user_id, api_key_id, settled_by_id, station_id, recorded_at, subject, ...row }) => ({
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
    }),
  )
}

const isOneThing = (subject: string | null): subject is string =>
  subject !== null && !subject.startsWith('article')

/** The open conflicts that came later about the same piece or case. */
async function laterThan(db: Db, { id, subject, outcome }: Row<'conflicts'>): Promise<Row<'conflicts'>[]> {
  if (outcome || !isOneThing(subject)) return []
  return db
    .selectFrom('conflicts')
    .selectAll()
    .where('outcome', 'is', null)
    .where('subject', '=', subject)
    .where('id', '>', id)
    .orderBy('id')
    .execute()
}

/** Null for a request that a station filed because it was no valid scan. */
async function judgeAsConfirmed(
  reader: Reader,
  { body }: Row<'conflicts'>,
): Promise<[Scan, LoadedScan] | null> {
  const { data } = scanBody.safeParse(JSON.parse(body))
  const scan = data && { ...data, force: true }
  return scan ? [scan, await judge(reader, scan)] : null
}

const isObstacle = ({ result }: Verdict): boolean => result !== 'done' && !isHarmless(result)

/** Of several scans of one thing, the last that was heard as done says where it is now. */
const decisiveOf = (group: Row<'conflicts'>[]): Row<'conflicts'> | undefined =>
  group.findLast((conflict) => conflict.heard === 'done') ?? group.at(-1)

async function presentWithOutlook(
  reader: Reader,
  rows: Row<'conflicts'>[],
  grouped = false,
): Promise<Conflict[]> {
  const conflicts = await presentConflicts(reader.db, rows)
  for (const [index, row] of rows.entries()) {
    if (row.outcome || row.route !== 'POST scans') continue
    const later = grouped ? await laterThan(reader.db, row) : []
    const verdict = (await judgeAsConfirmed(reader, decisiveOf([row, ...later]) ?? row))?.[1].verdict
    Object.assign(conflicts[index] ?? {}, {
      ...(verdict && isObstacle(verdict) && { obstacle: verdict }),
      ...(later.length > 0 && { later: await presentConflicts(reader.db, later) }),
    })
  }
  return conflicts
}

export function listConflicts(
  reader: Reader,
  query: ListQuery & { settled?: boolean; grouped?: boolean },
): Promise<Page<Conflict>> {
  let rows = reader.db
    .selectFrom('conflicts')
    .selectAll()
    .where('outcome', query.settled ? 'is not' : 'is', null)
  if (query.grouped && !query.settled)
    rows = rows.where(sql<boolean>`not exists (select 1 from conflicts as first
      where first.outcome is null and first.subject = conflicts.subject and first.id < conflicts.id
        and first.subject not like 'article %')`)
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
  return listPage(rows, query, rules, (page) => presentWithOutlook(reader, page, query.grouped))
}

/** The scan is judged anew, as confirmed, and booked now to whoever made it. Returns what stands in its way. */
async function applyScan(tx: Tx, conflict: Row<'conflicts'>): Promise<Verdict | null> {
  const confirmed = await judgeAsConfirmed(tx, conflict)
  if (!confirmed) throw refuse('stock:still_refused')
  const [scan, judged] = confirmed
  if (isObstacle(judged.verdict)) return judged.verdict
  const viaUserId = conflict.user_id === tx.actor.userId ? tx.actor.viaUserId : tx.actor.userId
  const actor = { ...tx.actor, userId: conflict.user_id, viaUserId }
  await bookSteps({ ...tx, actor, requestKey: conflict.request_key }, scan, judged, tx.now)
  return null
}

type Outcome = NonNullable<Conflict['outcome']>

export async function markSettled(
  tx: Tx,
  conflict: Row<'conflicts'>,
  outcome: Outcome,
  settled_by_id: number | null,
): Promise<Row<'conflicts'>> {
  const settled = { outcome, settled_by_id, settled_at: tx.now }
  await tx.db.updateTable('conflicts').set(settled).where('id', '=', conflict.id).execute()
  tx.touch('conflicts')
  announce(tx, 'conflict.settled', { id: conflict.id, outcome })
  return { ...conflict, ...settled }
}

/** A request other than a scan is sent again by whoever applies it, and only marked here. */
export async function settleConflict(
  tx: Tx,
  id: number,
  outcome: Outcome,
  grouped = false,
): Promise<Conflict> {
  const first = await tx.db.selectFrom('conflicts').selectAll().where('id', '=', id).executeTakeFirst()
  if (!first) throw notFound()
  if (first.outcome) throw stale('stock:already_settled')
  const group = [first, ...(grouped ? await laterThan(tx.db, first) : [])]
  const decisive = decisiveOf(group)
  const settled: Row<'conflicts'>[] = []
  for (const conflict of group) {
    const isMeant = outcome === 'applied' && (conflict.heard === 'done' || conflict === decisive)
    const obstacle = isMeant && conflict.route === 'POST scans' ? await applyScan(tx, conflict) : null
    if (obstacle && conflict === decisive)
      throw new ApiError(422, { key: 'stock:still_refused' }, undefined, { verdict: obstacle })
    settled.push(
      await markSettled(tx, conflict, isMeant && !obstacle ? 'applied' : 'discarded', tx.actor.userId),
    )
  }
  return (await presentConflicts(tx.db, settled))[0] as Conflict
}
