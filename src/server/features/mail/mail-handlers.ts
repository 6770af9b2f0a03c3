import type { mailRoutes } from '@shared/api/administration'
import { listPage } from '@server/base/db/lists'
import { iso } from '@server/base/db/tables/columns'
import { ApiError, notFound, refuse } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'
import { complaintOf, sendBySmtp, UntrustedCertificate } from '@server/base/mail/smtp'
import { readBrandName } from '@server/base/settings/firm-identity'
import { readSetting } from '@server/base/settings/read-settings'
import { translate } from '@server/base/translate'

export const mailHandlers: Handlers<typeof mailRoutes> = {
  'POST mails/test': async ({ db, body, language }) => {
    if (!(await readSetting(db, 'mail.host', ''))) throw refuse('administration:no_mail_server')
    const subject = translate(language, 'administration:test_mail.subject', {
      brand: await readBrandName(db),
    })
    await sendBySmtp(db, {
      to: body.to,
      subject,
      text: translate(language, 'administration:test_mail.text'),
    }).catch((error) => {
      if (!(error instanceof UntrustedCertificate))
        throw refuse('administration:mail_failed', { reason: complaintOf(error) })
      const { fingerprint } = error
      const params = { reason: translate(language, 'administration:mail_untrusted', { fingerprint }) }
      throw new ApiError(422, { key: 'administration:mail_failed', params }, undefined, { fingerprint })
    })
    return { message: 'mail_sent' }
  },

  'GET mails': ({ db, query }) =>
    listPage(
      db
        .selectFrom('mails')
        .select(['id', 'recipient', 'subject', 'attempts', 'next_attempt_at', 'last_error', 'created_at'])
        .$if(Boolean(query.failed), (mails) => mails.where('last_error', 'is not', null)),
      query,
      {
        sorts: { id: 'id' },
        defaultSort: '-id',
        textsOf: (mail: { recipient: string; subject: string }) => [mail.recipient, mail.subject],
      },
      (rows) =>
        rows.map((row) => ({
          ...row,
          next_attempt_at: iso(row.next_attempt_at),
          created_at: iso(row.created_at),
        })),
    ),

  'POST mails/{id}/retry': ({ params, write }) =>
    write(async (tx) => {
      const retry = tx.db
        .updateTable('mails')
        .set({ attempts: 0, next_attempt_at: tx.now, topic: null, last_error: null })
      await retry.where('id', '=', params.id).returning('id').executeTakeFirstOrThrow(notFound)
      tx.touch('administration')
      return {}
    }),

  'DELETE mails/{id}': ({ params, write }) =>
    write(async (tx) => {
      await tx.db.deleteFrom('mails').where('id', '=', params.id).execute()
      tx.touch('administration')
      return {}
    }),
}
