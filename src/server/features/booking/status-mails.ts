import type { EventStatus } from '@shared/events/status'
import { isCrew, type Tx } from '@server/base/db/context'
import { loadNames, type Row } from '@server/base/db/records'
import { queueMail } from '@server/base/mail/queue-mail'
import { readBrandName } from '@server/base/settings/firm-identity'
import { readSetting, readTimeZone } from '@server/base/settings/read-settings'
import { translate, type Language } from '@server/base/translate'
import { wordingFor } from '@server/features/papers/wording'
import { findEvent } from '@server/ledger/events/find-event'
import { getCart } from './present-cart'

/** The keys of the mails that each side gets. */
interface News {
  customer?: string
  crew?: string
}

/** A step back within the crew's own work, and anything that happens to a mere draft, is no news. */
function newsOf(from: EventStatus, to: EventStatus, byCrew: boolean): News {
  if (!byCrew) {
    if (to === 'requested') return { customer: 'received', crew: 'requested' }
    return from === 'requested' ? { crew: 'withdrawn' } : {}
  }
  if (from === 'requested' && to === 'draft') return { customer: 'sent_back' }
  if (from === 'requested' && to === 'cancelled') return { customer: 'declined' }
  if (to === 'confirmed' && (from === 'draft' || from === 'requested')) return { customer: 'confirmed' }
  if (from === 'confirmed' && (to === 'draft' || to === 'requested')) return { customer: 'unconfirmed' }
  return to === 'cancelled' && from !== 'draft' ? { customer: 'cancelled' } : {}
}

async function addressesOf(tx: Tx, side: keyof News, event: Row<'events'>): Promise<string[]> {
  const contact = side === 'crew' && (await readSetting(tx.db, 'contact.email', ''))
  if (contact) return [contact]
  let users = tx.db
    .selectFrom('users')
    .select('email')
    .where((eb) => eb.and({ role: side === 'crew' ? 'admin' : 'user', is_locked: 0, is_verified: 1 }))
    .where('archived_at', 'is', null)
  if (side === 'customer') {
    users = event.customer_id
      ? users.where('customer_id', '=', event.customer_id)
      : users.where('id', '=', event.created_by_id ?? 0).where('customer_id', 'is', null)
  }
  return (await users.execute()).map(({ email }) => email)
}

/** Tells the other side that an event has gone from `from` to its present status. */
export async function mailStatusChange(
  tx: Tx,
  eventId: number,
  from: EventStatus,
  { language, publicUrl }: { language: Language; publicUrl: string },
): Promise<void> {
  const event = await findEvent(tx, eventId)
  const news = from === event.status ? {} : newsOf(from, event.status, isCrew(tx.actor))
  if (!news.customer && !news.crew) return

  const { time } = wordingFor(language, await readTimeZone(tx.db))
  const customer = (await loadNames(tx.db, 'customers', [event.customer_id]))(event.customer_id)
  const sender = (await loadNames(tx.db, 'users', [tx.actor.userId]))(tx.actor.userId)
  const params = {
    name: event.name,
    who: [sender?.name, customer?.name].filter(Boolean).join(', '),
    start: time(event.start_at),
    end: time(event.end_at),
    reason: event.status_reason,
  }
  const t = (key: string): string => translate(language, `events:mail.${key}`, params)
  const isBooked = event.status === 'requested' || event.status === 'confirmed'
  const lines = isBooked ? (await getCart(tx, eventId)).lines : []
  const details = [
    event.status_reason && t('reason'),
    [t('period'), event.address].filter(Boolean).join('\n'),
    lines.map(({ amount, name }) => `${amount} × ${name}`).join('\n'),
    `${publicUrl}/events/cart/${eventId}`,
    await readBrandName(tx.db),
  ]
  for (const side of ['customer', 'crew'] as const) {
    const key = news[side]
    if (!key) continue
    const text = [t('greeting'), t(`${key}.text`), ...details].filter(Boolean).join('\n\n')
    for (const to of await addressesOf(tx, side, event))
      await queueMail(tx, { to, subject: t(`${key}.subject`), text })
  }
}
