import type { Tx } from '../db/context'
import type { Db } from '../db/driver'
import { prepare, prepareOne } from '../db/prepare'
import type { Row } from '../db/records'
import { ApiError, refuse, stale } from '../errors'
import { hashRequest, isSameRequest, type KeyedRequest } from './request-hash'

const KEY_FORMAT = /^[\x21-\x7e]{1,200}$/

const selectAnswer = prepareOne((db, { key }: { key: string }) =>
  db.selectFrom('idempotency_keys').select(['request_hash', 'answer']).where('key', '=', key),
)
const insertAnswer = prepare((db, row: Row<'idempotency_keys'>) =>
  db.insertInto('idempotency_keys').values(row),
)

export function checkRequestKey(key: string | undefined): string | null {
  if (key === undefined) return null
  if (!KEY_FORMAT.test(key)) throw refuse('errors:invalid_idempotency_key')
  return key
}

/** After a restore, a station must first send again what the backup lacks, or its scans would arrive out of order. */
export function requireEpoch(tx: Tx, epoch: string | undefined): void {
  if (epoch !== undefined && epoch !== String(tx.epoch)) throw stale('errors:new_epoch')
}

export async function findAnswer<Answer>(
  db: Db,
  key: string,
): Promise<{ hash: string; answer: Answer } | null> {
  const row = await selectAnswer(db, { key })
  return row ? { hash: row.request_hash, answer: JSON.parse(row.answer) } : null
}

export async function replaceAnswer(tx: Tx, key: string, answer: unknown): Promise<void> {
  await tx.db
    .updateTable('idempotency_keys')
    .set({ answer: JSON.stringify(answer) })
    .where('key', '=', key)
    .execute()
}

interface KeptRefusal {
  kept_refusal: ConstructorParameters<typeof ApiError>
}

function isKeptRefusal(answer: unknown): answer is KeptRefusal {
  return typeof answer === 'object' && answer !== null && 'kept_refusal' in answer
}

/** Runs `work` unless this key has been answered; key, hash and answer commit together with the work. */
export async function once<Answer>(
  tx: Tx,
  key: string,
  request: KeyedRequest,
  work: (tx: Tx) => Promise<Answer>,
): Promise<Answer> {
  const first = await findAnswer<Answer>(tx.db, key)
  if (first) {
    if (!isSameRequest(first.hash, request)) throw stale('errors:idempotency_key_reused')
    if (isKeptRefusal(first.answer)) throw new ApiError(...first.answer.kept_refusal)
    return first.answer
  }
  const answer = await work({ ...tx, requestKey: key })
  const request_hash = hashRequest(request)
  await insertAnswer(tx.db, { key, request_hash, answer: JSON.stringify(answer), created_at: tx.now })
  return answer
}

/**
 * A queue moves on after a refusal, so a copy of its request that is still on the way must not succeed later.
 * The refusal has rolled its transaction back, and is kept under the key by a second `write` through `once`.
 */
export async function keepingRefusal<Answer>(
  write: <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>,
  work: (tx: Tx) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await write(work)
  } catch (error) {
    if (!(error instanceof ApiError) || error.status >= 500) throw error
    const refusal: KeptRefusal = { kept_refusal: [error.status, error.reason, error.fields, error.extra] }
    // If such a copy has got in between, its answer is the one that counts.
    const kept = await write<Answer | KeptRefusal>(async () => refusal)
    if (isKeptRefusal(kept)) throw error
    return kept
  }
}
