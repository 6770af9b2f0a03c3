import { distinct } from '@shared/iterables'
import type { Tx } from '@server/base/db/context'
import { findRecord } from '@server/base/db/records'
import type { Call } from '@server/base/http/call'
import { queueMail } from '@server/base/mail/queue-mail'
import { readBrandName, readPublicUrl } from '@server/base/settings/firm-identity'
import { readTimeZone } from '@server/base/settings/read-settings'
import { translate } from '@server/base/translate'
import { wordingFor } from '@server/features/papers/wording'
import { selectLiveShifts, type Shift } from './present-assignments'

const factsOf = (shifts: Shift[]): string =>
  JSON.stringify(shifts.map(({ role, starts, ends, address }) => [role, starts, ends, address]))

/** Makes a change to an event or its crew, and mails everyone whose role, times or venue it has changed. */
export async function mailingCrew<Result>(
  tx: Tx,
  { app, language }: Pick<Call, 'app' | 'language'>,
  eventId: number,
  change: () => Promise<Result>,
): Promise<Result> {
  const shifts = selectLiveShifts(tx.db).where('event_id', '=', eventId).orderBy('assignments.id')
  const before = await shifts.execute()
  const result = await change()
  const after = await shifts.execute()

  for (const userId of distinct([...before, ...after].map((shift) => shift.user_id))) {
    const [had = [], has = []] = [before, after].map((all) => all.filter((shift) => shift.user_id === userId))
    const isOver = [...had, ...has].every(({ ends }) => ends < tx.now)
    if (factsOf(had) === factsOf(has) || isOver || userId === tx.actor.userId) continue
    const user = await findRecord(tx.db, 'users', userId)
    if (!user.email || user.is_locked || user.archived_at) continue
    const { name, address } = await findRecord(tx.db, 'events', eventId)
    const { time } = wordingFor(language, await readTimeZone(tx.db))
    const news = had.length === 0 ? 'added' : has.length === 0 ? 'removed' : 'changed'
    const t = (key: string): string => translate(language, `assignments:mail.${news}.${key}`, { name })
    const paragraphs = [
      translate(language, 'events:mail.greeting'),
      t('text'),
      (has.length > 0 ? has : had)
        .map(({ role, starts, ends }) => [role, `${time(starts)} – ${time(ends)}`].filter(Boolean).join(': '))
        .join('\n'),
      address,
      `${await readPublicUrl(tx.db, app)}/events/${eventId}`,
      await readBrandName(tx.db),
    ]
    await queueMail(tx, {
      to: user.email,
      subject: t('subject'),
      text: paragraphs.filter(Boolean).join('\n\n'),
    })
  }
  return result
}
