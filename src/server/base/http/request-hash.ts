// Whether a request is the repeat of one that was answered, perhaps by an earlier version.
import { createHash } from 'node:crypto'

export interface KeyedRequest {
  route: string
  params: unknown
  query: unknown
  /** The body as it was sent. */
  sent: unknown
  /** The body as this version reads it, with its defaults. */
  body: unknown
  unhashed?: readonly string[]
}

/** 132 bits. */
const DIGEST_LENGTH = 22
const FROM = 'from_packable_type from_packable_id'
const TO = 'to_packable_type to_packable_id'

/** Release 0.1.0 stored one hash, of these fields as it read them, in this order. */
const FIRST_RELEASE_FIELDS: Record<string, string> = {
  'POST articles/{id}/number': `${FROM} amount first_code`,
  'POST articles/{id}/stock': `${TO} amount codes first_code generate_codes note`,
  'POST codes': 'code article_id entity_id packable_type packable_id',
  'POST conflicts': 'request_key route params body happened_at msg',
  'POST containers/run': 'container_type_id parent_type parent_id amount first_code',
  'POST containers/{id}/check': 'unseen checked_at',
  'POST containers/{id}/move': TO,
  'POST containers/{id}/set-contents': 'set_contents',
  'POST events/{id}/cart/line': 'article_id collection_id action amount allow_shortage',
  'POST events/{id}/replace': 'article_id replacement_id amount allow_shortage',
  'POST events/{id}/status': 'status allow_shortage version reason settle_remaining',
  'POST inspections':
    'key code inspected_on inspector result earth_ohms insulation_megohms leakage_milliamps note next_due_on',
  'POST inspections/withdrawals': 'key',
  'POST move': `article_id entity_id ${FROM} amount note ${TO}`,
  'POST scans': `code direction event_id article_id warehouse_id amount force defective due_on scanned_at ${FROM} ${TO}`,
  'POST scans/undo': 'scan_key scanned_at',
  'POST stocktakes': 'place begun_at',
  'POST stocktakes/counts': 'key place code amount counted_at',
  'POST stocktakes/outcome': 'place status digest',
  'POST stocktakes/withdrawals': 'place key',
  'POST workshop/descriptions': 'scan_key move_id note photo',
  'POST workshop/write-offs': `code amount ${FROM}`,
  'POST write-offs': `article_id entity_id ${FROM} amount note reason`,
}

function digest({ route, params, query }: KeyedRequest, body: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify([route, params, query, body]))
    .digest('base64url')
}

function firstReleaseHash(request: KeyedRequest): string {
  const body = request.body as Record<string, unknown>
  const fields = FIRST_RELEASE_FIELDS[request.route]?.split(' ')
  return digest(request, fields && Object.fromEntries(fields.map((field) => [field, body[field]])))
}

/**
 * Two hashes, of which a repeat must match one. What was sent stays the same when an update adds a default; what was
 * read stays the same when a caller spells a default out or orders the fields anew.
 */
export function hashRequest(request: KeyedRequest): string {
  const { body: file } = request
  if (file instanceof Uint8Array) {
    const body = { sha256: createHash('sha256').update(file).digest('hex') }
    return hashRequest({ ...request, body, sent: body })
  }
  const leftOut = Object.fromEntries((request.unhashed ?? []).map((field) => [field, undefined]))
  return [request.sent, request.body]
    .map((body) => digest(request, { ...(body as object), ...leftOut }).slice(0, DIGEST_LENGTH))
    .join('.')
}

export function isSameRequest(storedHash: string, request: KeyedRequest): boolean {
  if (!storedHash.includes('.')) return storedHash === firstReleaseHash(request)
  const stored = storedHash.split('.')
  return hashRequest(request)
    .split('.')
    .some((part, index) => part === stored[index])
}
