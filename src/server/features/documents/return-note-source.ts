import { hasDeparted } from '@shared/events/status'
import { loadNames } from '@server/base/db/records'
import { readTimeZone } from '@server/base/settings/read-settings'
import { photosOf } from '@server/features/papers/paper'
import { returnNote } from '@server/features/papers/return-note'
import { wordingFor } from '@server/features/papers/wording'
import { documentLanguage } from '@server/ledger/documents/store-document'
import type { DocumentSource } from './issue-document'

export const returnNoteSource: DocumentSource = {
  isOffered: (_, event) => !event.to_warehouse_id && hasDeparted(event.status),
  async collect(reader, { id, name, customer_id, status }) {
    const { db } = reader
    const papers = await returnNote(
      db,
      id,
      wordingFor(await documentLanguage(reader), await readTimeZone(db)),
    )
    return {
      kind: 'return_note',
      eventId: id,
      customerId: customer_id,
      title: name,
      recipient: (await loadNames(db, 'customers', [customer_id]))(customer_id)?.name ?? '',
      data: papers[0],
      pictures: photosOf(papers),
      lacking: hasDeparted(status) ? undefined : { status: [{ key: 'documents:not_departed' }] },
    }
  },
}
