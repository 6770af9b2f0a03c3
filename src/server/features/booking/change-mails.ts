import { MINUTE_MS } from '@shared/durations'
import { groupBy } from '@shared/iterables'
import { isCrew, type Tx } from '@server/base/db/context'
import { queueMail } from '@server/base/mail/queue-mail'
import { readSetting, readTimeZone } from '@server/base/settings/read-settings'
import { translate, type Language } from '@server/base/translate'
import { wordingFor } from '@server/features/papers/wording'
import { findEvent } from '@server/ledger/events/find-event'
import { CREW_FIELDS, INTERNAL_KINDS } from '@server/ledger/events/history'
import { addressesOf, type MailContext, topicOf, writeMail } from './booking-mail'
import type { ChangedValue } from './changed-values'

/** A cart changes click by click, so the mail waits until it has been left alone this long. */
const QUIET_MS = 10 * MINUTE_MS

interface Detail {
  values?: ChangedValue[]
  /** A service has no article. */
  changes?: { article_id?: number; name: string; from: number; to: number }[]
}

/** From each thing's first value to its last, without what is back where it was. */
function netOf<Change extends { from: unknown; to: unknown }>(
  changes: Change[],
  keyOf: (change: Change) => unknown,
): Change[] {
  return [...groupBy(changes, keyOf).values()].flatMap(([first, ...later]) => {
    const last = later.at(-1) ?? first
    return first && last && first.from !== last.to ? { ...last, from: first.from } : []
  })
}

async function describeChanges(
  tx: Tx,
  eventId: number,
  firstId: number,
  language: Language,
): Promise<string> {
  const entries = await tx.db
    .selectFrom('event_history')
    .select('detail')
    .where('event_id', '=', eventId)
    .where('id', '>=', firstId)
    .where('kind', 'not in', INTERNAL_KINDS)
    .orderBy('id')
    .execute()
  const details = entries.map(({ detail }): Detail => JSON.parse(detail))
  const { time } = wordingFor(language, await readTimeZone(tx.db))
  const values = netOf(
    details.flatMap(({ values = [] }) => values),
    ({ field }) => field,
  )
    .filter(({ field }) => !CREW_FIELDS.includes(field))
    .map(({ field, from, to }) => {
      const show = (value: string): string => (field.endsWith('_at') ? time(Date.parse(value)) : value || '–')
      return `${translate(language, `events:mail.field.${field}`)}: ${show(from)} → ${show(to)}`
    })
  const amounts = netOf(
    details.flatMap(({ changes = [] }) => changes),
    ({ article_id, name }) => article_id ?? name,
  )
  return [...values, ...amounts.map(({ name, from, to }) => `${name}: ${from} → ${to}`)].join('\n')
}

/** Makes a change to a booking, and tells the other side of it in one mail with those just before and after. */
export async function mailingChanges<Result>(
  tx: Tx,
  eventId: number,
  context: MailContext,
  change: () => Promise<Result>,
): Promise<Result> {
  if (!(await readSetting(tx.db, 'mail.host', ''))) return change()
  const history = tx.db.selectFrom('event_history').where('event_id', '=', eventId)
  const latestId = async (): Promise<number> =>
    (await history.select('id').orderBy('id', 'desc').limit(1).executeTakeFirst())?.id ?? 0
  const before = await latestId()
  const result = await change()
  const event = await findEvent(tx, eventId)
  if (!['requested', 'confirmed', 'packing'].includes(event.status) || (await latestId()) === before)
    return result

  const side = isCrew(tx.actor) ? 'customer' : 'crew'
  const topic = topicOf(eventId, side)
  const [waiting] = await tx.db
    .deleteFrom('mails')
    .where('topic', '=', topic)
    .where('attempts', '=', 0)
    .returning('history_id')
    .execute()
  const historyId = waiting?.history_id ?? before + 1
  const changes = await describeChanges(tx, eventId, historyId, context.language)
  if (!changes) return result
  const news = `${changes}\n\n${translate(context.language, 'events:mail.as_it_stands')}`
  const mail = await writeMail(tx, event, `changed_for_${side}`, news, context)
  for (const to of await addressesOf(tx, side, event))
    await queueMail(tx, { to, ...mail, gathers: { topic, historyId, until: tx.now + QUIET_MS } })
  return result
}
