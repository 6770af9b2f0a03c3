import { sql } from 'kysely'
import { MINUTE_MS } from '@shared/durations'
import { SYSTEM } from '@server/base/db/context'
import type { App } from '@server/base/runtime/app'
import { repeat } from '@server/base/runtime/repeat'
import { archiveDocument } from './archive'
import { fileOf, readSignatures, signedFileOf } from './document-files'

const POLL_MS = 2_000
/** Spelled out, or SQLite would not use the partial index. */
const IS_UNFILED = sql<boolean>`is_filed = 0`

async function fileDocument(app: App, id: number): Promise<void> {
  const document = await app.db
    .selectFrom('documents')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow()
  await fileOf(app, document, 'pdf')
  const signatures = await readSignatures(app.db, id)
  for (const signature of signatures) await signedFileOf(app, document, signature)
  await archiveDocument(app.db, app.options.dataDir, id)
  // If it was superseded or signed meanwhile, the next round takes it again.
  await app.write(SYSTEM, ({ db }) =>
    db
      .updateTable('documents')
      .set({ is_filed: 1 })
      .where('id', '=', id)
      .where('superseded_at', document.superseded_at === null ? 'is' : 'is not', null)
      .where(sql<boolean>`(select count(*) from signatures where document_id = ${id}) = ${signatures.length}`)
      .execute(),
  )
}

/** Makes and archives what is lacking, also after a crash. One that fails waits a minute, and holds up no other. */
export function startFiling(app: App): () => Promise<void> {
  const pausedUntil = new Map<number, number>()

  async function fileAll(stop: AbortSignal): Promise<void> {
    const unfiled = app.db.selectFrom('documents').select('id').where(IS_UNFILED).orderBy('id')
    for (const { id } of await unfiled.execute()) {
      if (stop.aborted || (pausedUntil.get(id) ?? 0) > performance.now()) continue
      await fileDocument(app, id).catch((error) => {
        pausedUntil.set(id, performance.now() + MINUTE_MS)
        if (!stop.aborted) throw error
      })
    }
  }
  return repeat(POLL_MS, fileAll, 'Filing a document failed:')
}
