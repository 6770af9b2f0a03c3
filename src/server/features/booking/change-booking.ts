import type { Tx } from '@server/base/db/context'
import type { Call } from '@server/base/http/call'
import { readPublicUrl } from '@server/base/settings/firm-identity'
import { mailingChanges } from './change-mails'

/** Changes the event in the call's path, and mails the other side what has changed. */
export function changeBooking<Answer>(
  { write, params, language, app }: Call<{ id: number }>,
  change: (tx: Tx) => Promise<Answer>,
): Promise<Answer> {
  return write(async (tx) => {
    const context = { language, publicUrl: await readPublicUrl(tx.db, app) }
    return mailingChanges(tx, params.id, context, () => change(tx))
  })
}
