import { randomUUID } from 'node:crypto'
import { placeKeyField } from '@shared/api/fields'
import type { Route } from '@shared/api/route'
import type { ScanResult } from '@shared/api/scan-results'
import type { Conflict, ConflictDetail } from '@shared/api/conflicts'
import type { ReceivedScan, ScanAnswer, Verdict } from '@shared/api/scans'
import { distinct } from '@shared/iterables'
import type { CodeOwner } from '@shared/stock-view/stock-view'
import { optionalPlaceKey, placeId, placeType, type PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { senderColumns } from '@server/base/db/senders'
import { refuse } from '@server/base/errors'
import { announce } from '@server/base/webhooks/announce'
import { loadPlaces } from '@server/ledger/places/load-places'
import { listMoves } from '@server/ledger/stock/list-moves'

export interface NewConflict extends Pick<
  Conflict,
  'request_key' | 'route' | 'params' | 'body' | 'heard' | 'cause' | 'detail'
> {
  happened_at: number
  subject?: string | null
}

/** Under this, the conflicts about one thing find each other. */
export function subjectKey(owner: CodeOwner | null): string | null {
  if (!owner || 'place' in owner) return owner && `case ${owner.place}`
  return 'entity_id' in owner ? `piece ${owner.entity_id}` : `article ${owner.article_id}`
}

function ownerIn({ subject }: Verdict): CodeOwner | null {
  if (subject?.place) return { place: subject.place }
  if (subject?.entity_id) return { entity_id: subject.entity_id }
  return subject?.article_id ? { article_id: subject.article_id } : null
}

/** The name of the event, or else the place, that a request was about. */
async function targetOf(tx: Tx, { route, params, body, detail }: NewConflict): Promise<string | null> {
  const scan = body as Partial<ReceivedScan>
  const keys = [
    route.startsWith('POST events/') ? `Event:${String(params.id)}` : null,
    optionalPlaceKey('Event', scan.event_id),
    ...(scan.direction === 'return' && Array.isArray(scan.holders) ? scan.holders.slice(0, 3) : []),
    optionalPlaceKey(scan.to_packable_type, scan.to_packable_id),
    route.startsWith('POST containers/') ? `Container:${String(params.id)}` : null,
    body.place,
  ].filter((key) => placeKeyField.safeParse(key).success) as PlaceKey[]
  const places = await loadPlaces(tx.db, keys)
  const names = distinct(
    keys.map((key) => places.get(key)).map((place) => (place?.parent ? place.code : place?.name)),
  )
  return names.join(', ') || (detail.verdict?.holder?.name ?? null)
}

/** One request is filed once, however often it is reported. */
async function fileConflict(tx: Tx, request: NewConflict): Promise<number> {
  const { params, body, detail, ...conflict } = request
  const filed = await tx.db
    .selectFrom('conflicts')
    .select('id')
    .where('request_key', '=', conflict.request_key)
    .executeTakeFirst()
  if (filed) return filed.id
  const { id } = await tx.db
    .insertInto('conflicts')
    .values({
      ...conflict,
      params: JSON.stringify(params),
      body: JSON.stringify(body),
      detail: JSON.stringify({ ...detail, target: await targetOf(tx, request) }),
      user_id: tx.actor.userId,
      ...senderColumns(tx.actor),
      station_id: tx.actor.station?.id ?? null,
      station_name: tx.actor.station?.name ?? null,
      recorded_at: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow()
  tx.touch('conflicts')
  announce(tx, 'conflict.filed', { id, cause: conflict.cause, request_key: conflict.request_key })
  return id
}

/** Whoever applies the conflict sends the request again, so it must be one that the crew may queue themselves. */
export async function fileFailedRequest(
  tx: Tx,
  { msg, ...request }: Omit<NewConflict, 'heard' | 'cause' | 'detail'> & { msg: string },
): Promise<number> {
  // Not at the top, or the thread for long reads would build every route's schemas too.
  const { routes } = await import('@shared/api/api')
  const route = (routes as Record<string, Route>)[request.route]
  if (!route?.idempotent || route.access === 'admin') throw refuse('fields:invalid', {}, 'route')
  return fileConflict(tx, { ...request, heard: 'done', cause: 'failed', detail: { msg } })
}

export async function fileScanConflict(
  tx: Tx,
  { scanned_at, heard: _told, ...body }: ReceivedScan,
  heard: ScanResult,
  cause: Conflict['cause'],
  detail: ConflictDetail & { verdict: Verdict },
): Promise<ScanAnswer> {
  const request = { request_key: tx.requestKey ?? randomUUID(), route: 'POST scans', params: {}, body }
  const conflict_id = await fileConflict(tx, {
    ...request,
    subject: subjectKey(ownerIn(detail.verdict)),
    heard,
    cause,
    detail,
    happened_at: scanned_at ?? tx.now,
  })
  return {
    ...detail.verdict,
    result: 'conflict',
    to: null,
    line: null,
    notes: [],
    after_departure: undefined,
    trip: undefined,
    goes_back: undefined,
    move_ids: [],
    conflict_id,
  }
}

/** Who moved a piece or case last: the other side of a conflict. */
export async function describeLastMove(
  db: Db,
  owner: CodeOwner | null,
): Promise<ConflictDetail['last_move']> {
  if (!owner || 'article_id' in owner) return undefined
  const subject =
    'place' in owner ? { packable_type: placeType(owner.place), packable_id: placeId(owner.place) } : owner
  const [move] = (await listMoves(db, { ...subject, page: 1, per_page: 1 })).data
  return (
    move && {
      at: move.happened_at,
      by: move.user?.name ?? move.api_key?.name ?? null,
      station: move.station_name,
    }
  )
}
