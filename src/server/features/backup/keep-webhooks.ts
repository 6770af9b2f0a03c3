import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { noteListeners } from '@server/features/webhooks/save-webhook'

/**
 * A firm's own server keeps its webhooks as they were just before the restore. Elsewhere the backup's rest without
 * their secrets, so that a trial copy calls nobody. What was waiting tells of a past that no longer holds.
 */
export async function keepWebhooks(db: Db, latest: Row<'webhooks'>[]): Promise<void> {
  await db.deleteFrom('webhook_deliveries').execute()
  if (latest.length > 0) {
    await db.deleteFrom('webhooks').execute()
    await db.insertInto('webhooks').values(latest).execute()
  } else await db.deleteFrom('webhook_secrets').execute()
  await noteListeners(db)
}
