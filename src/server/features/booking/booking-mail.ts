import { completeDates, EVENT_DATES } from '@shared/events/dates'
import type { Tx } from '@server/base/db/context'
import { loadNames, type Row } from '@server/base/db/records'
import { readBrandName } from '@server/base/settings/firm-identity'
import { readSetting, readTimeZone } from '@server/base/settings/read-settings'
import { translate, type Language } from '@server/base/translate'
import { wordingFor } from '@server/features/papers/wording'
import { getCart } from './present-cart'

export type Side = 'customer' | 'crew'

export interface MailContext {
  language: Language
  publicUrl: string
}

export async function addressesOf(tx: Tx, side: Side, event: Row<'events'>): Promise<string[]> {
  if (event.to_warehouse_id) return []
  const contact = side === 'crew' && (await readSetting(tx.db, 'contact.email', ''))
  if (contact) return [contact]
  let users = tx.db
    .selectFrom('users')
    .select('email')
    .where((eb) => eb.and({ role: side === 'crew' ? 'admin' : 'user', is_locked: 0, is_verified: 1 }))
    .where('archived_at', 'is', null)
    .where('email', '!=', '')
  if (side === 'customer') {
    users = event.customer_id
      ? users.where('customer_id', '=', event.customer_id)
      : users.where('id', '=', event.created_by_id ?? 0).where('customer_id', 'is', null)
  }
  return (await users.execute()).map(({ email }) => email)
}

export const topicOf = (eventId: number, side: Side): string => `event ${eventId} ${side}`

/** The mail under `events:mail.<key>`: the news, and then the booking as it stands. */
export async function writeMail(
  tx: Tx,
  event: Row<'events'>,
  key: string,
  news: string,
  { language, publicUrl }: MailContext,
): Promise<{ subject: string; text: string }> {
  const { time } = wordingFor(language, await readTimeZone(tx.db))
  const customer = (await loadNames(tx.db, 'customers', [event.customer_id]))(event.customer_id)
  const sender = (await loadNames(tx.db, 'users', [tx.actor.userId]))(tx.actor.userId)
  const params = { name: event.name, who: [sender?.name, customer?.name].filter(Boolean).join(', ') }
  const t = (name: string): string => translate(language, `events:mail.${name}`, params)
  const dates = completeDates(event)
  const times = EVENT_DATES.filter((name) => event[name] !== null).map(
    (name) => `${t(`field.${name}`)}: ${time(dates[name])}`,
  )
  const isBooked = ['requested', 'confirmed', 'packing'].includes(event.status)
  const lines = isBooked ? (await getCart(tx, event.id)).lines : []
  const paragraphs = [
    t('greeting'),
    t(`${key}.text`),
    news,
    [...times, event.address].filter(Boolean).join('\n'),
    lines.map(({ amount, name }) => `${amount} × ${name}`).join('\n'),
    `${publicUrl}/events/cart/${event.id}`,
    await readBrandName(tx.db),
  ]
  return { subject: t(`${key}.subject`), text: paragraphs.filter(Boolean).join('\n\n') }
}
