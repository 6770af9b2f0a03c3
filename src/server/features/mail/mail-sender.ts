import { SYSTEM, type Reader, type Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { complaintOf, isPermanent, sendBySmtp } from '@server/base/mail/smtp'
import { nextAttemptAt } from '@server/base/retries'
import type { App } from '@server/base/runtime/app'
import { repeat } from '@server/base/runtime/repeat'
import { issueLink } from '@server/features/accounts/auth/account-links'
import { attachmentsOf } from '@server/features/documents/mail-document'

const POLL_MS = 1_000

function nextDue({ db, now }: Pick<Reader, 'db' | 'now'>): Promise<Row<'mails'> | undefined> {
  return db
    .selectFrom('mails')
    .selectAll()
    .where('next_attempt_at', '<=', now)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst()
}

/**
 * Books the attempt before making it, so that a crash in between only delays the mail. The first pause is longer than
 * any attempt takes, so it also keeps other processes off the mail.
 */
async function claim(tx: Tx, app: App): Promise<Row<'mails'> | undefined> {
  const mail = await nextDue(tx)
  if (!mail) return undefined
  const attempts = mail.attempts + 1
  await tx.db
    .updateTable('mails')
    .set({ attempts, next_attempt_at: nextAttemptAt(attempts, tx.now) })
    .where('id', '=', mail.id)
    .execute()
  if (!mail.link_user_id || !mail.link_purpose) return mail
  const { url } = await issueLink(tx, app, mail.link_user_id, mail.link_purpose)
  return { ...mail, body: `${mail.body}\n\n${url}\n` }
}

async function deliver(app: App, { recipient, subject, body, document_id }: Row<'mails'>): Promise<void> {
  const attachments = document_id ? await attachmentsOf(app, document_id) : []
  await sendBySmtp(app.db, { to: recipient, subject, text: body }, attachments)
}

async function sendNext(app: App): Promise<boolean> {
  const mail =
    (await nextDue({ db: app.db, now: app.now() })) && (await app.write(SYSTEM, (tx) => claim(tx, app)))
  if (!mail) return false
  const failure = await deliver(app, mail).then(
    () => null,
    (error) => ({ last_error: complaintOf(error), ...(isPermanent(error) && { next_attempt_at: null }) }),
  )
  await app.write(SYSTEM, async (tx) => {
    if (!failure) await tx.db.deleteFrom('mails').where('id', '=', mail.id).execute()
    else await tx.db.updateTable('mails').set(failure).where('id', '=', mail.id).execute()
    tx.touch('administration')
  })
  return true
}

export function startMailSender(app: App): () => Promise<void> {
  async function drain(stop: AbortSignal): Promise<void> {
    while (!stop.aborted && (await sendNext(app)));
  }
  return repeat(POLL_MS, drain, 'Sending mail failed:')
}
