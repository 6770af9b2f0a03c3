import type { LinkPurpose } from '@shared/api/users'
import type { Tx } from '../db/context'
import { readSetting } from '../settings/read-settings'

export interface Mail {
  to: string
  subject: string
  /** Plain text. */
  text: string
  link?: { userId: number; purpose: LinkPurpose }
  /** An issued document, whose files are attached. */
  documentId?: number
  /** It waits for further changes, and may be replaced by its topic until then. */
  gathers?: { topic: string; historyId: number; until: number }
}

/** The mail goes out if and when the transaction commits. False, and nothing queued, without a mail server. */
export async function queueMail(
  tx: Tx,
  { to, subject, text, link, documentId, gathers }: Mail,
): Promise<boolean> {
  if (!(await readSetting(tx.db, 'mail.host', ''))) return false
  await tx.db
    .insertInto('mails')
    .values({
      recipient: to,
      subject,
      body: text,
      link_user_id: link?.userId,
      link_purpose: link?.purpose,
      document_id: documentId,
      topic: gathers?.topic,
      history_id: gathers?.historyId,
      next_attempt_at: gathers?.until ?? tx.now,
      created_at: tx.now,
    })
    .execute()
  tx.touch('administration')
  return true
}
