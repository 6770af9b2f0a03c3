import { createHash } from 'node:crypto'
import type { Attachment, attachmentRoutes } from '@shared/api/attachments'
import { LIMITS } from '@shared/limits'
import { isCrew, type Reader, type Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { flag, iso } from '@server/base/db/tables/columns'
import { notFound, refuse } from '@server/base/errors'
import type { Call, Handlers } from '@server/base/http/call'
import { findEvent } from '@server/ledger/events/find-event'
import { recordHistory } from '@server/ledger/events/history'

/** A file is written and read in parts, so that no scan waits for all of it. */
const PART_BYTES = 500_000

type AttachmentRow = Row<'attachments'>

function present({ id, name, size, is_internal, created_at }: AttachmentRow): Attachment {
  return { id, name, size, is_internal: is_internal === 1, created_at: iso(created_at) }
}

async function readAttachments(reader: Reader, eventId: number): Promise<AttachmentRow[]> {
  await findEvent(reader, eventId)
  const rows = await reader.db
    .selectFrom('attachments')
    .selectAll()
    .where('event_id', '=', eventId)
    .orderBy('id')
    .execute()
  return rows.filter((row) => isCrew(reader.actor) || !row.is_internal)
}

async function findAttachment(
  reader: Reader,
  params: { id: number; attachment_id: number },
): Promise<AttachmentRow> {
  const row = (await readAttachments(reader, params.id)).find(({ id }) => id === params.attachment_id)
  if (!row) throw notFound()
  return row
}

function record(tx: Tx, { event_id, name, is_internal }: AttachmentRow, step: string): Promise<void> {
  return recordHistory(tx, event_id, is_internal ? 'internal' : 'attachment', { attachment: name, step })
}

/** The same file if it is there already, and a refusal if there is no room for another. */
async function findTwin(reader: Reader, eventId: number, file: string): Promise<AttachmentRow | undefined> {
  const rows = await readAttachments(reader, eventId)
  const twin = rows.find((row) => row.file === file)
  if (!twin && rows.length >= LIMITS.attachmentsPerEvent)
    throw refuse('events:too_many_attachments', { max: LIMITS.attachmentsPerEvent })
  return twin
}

async function attach(call: Call<{ id: number }, { name: string }, Uint8Array>): Promise<AttachmentRow> {
  const { params, body, write } = call
  if (body.length === 0) throw refuse('events:empty_attachment')
  const name = call.query.name.replace(/[\p{Cc}/\\]/gu, '_')
  const is_internal = flag(isCrew(call.actor))
  const file = createHash('sha256').update(`${params.id}/${is_internal}/${name}/`).update(body).digest('hex')
  const twin = await findTwin(call, params.id, file)
  if (twin) return twin

  for (let position = 0; position * PART_BYTES < body.length; position++) {
    const bytes = Buffer.from(body.subarray(position * PART_BYTES, (position + 1) * PART_BYTES))
    await write(({ db }) =>
      db
        .insertInto('attachment_parts')
        .values({ file, position, bytes })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    )
  }
  return write(async (tx) => {
    const quicker = await findTwin(tx, params.id, file)
    if (quicker) return quicker
    const values = { event_id: params.id, name, file, is_internal, size: body.length, created_at: tx.now }
    const row = await tx.db.insertInto('attachments').values(values).returningAll().executeTakeFirstOrThrow()
    await record(tx, row, 'added')
    return row
  })
}

function streamOf({ db }: Reader, { file, size }: AttachmentRow): ReadableStream<Uint8Array> {
  let position = 0
  return new ReadableStream({
    async pull(controller) {
      const parts = db.selectFrom('attachment_parts').select('bytes').where('file', '=', file)
      const { bytes } = await parts.where('position', '=', position++).executeTakeFirstOrThrow()
      controller.enqueue(new Uint8Array(bytes))
      if (position * PART_BYTES >= size) controller.close()
    },
  })
}

export const attachmentHandlers: Handlers<typeof attachmentRoutes> = {
  'GET events/{id}/attachments': async (call) => ({
    data: (await readAttachments(call, call.params.id)).map(present),
  }),
  'POST events/{id}/attachments': async (call) => present(await attach(call)),
  async 'GET events/{id}/attachments/{attachment_id}'(call) {
    const row = await findAttachment(call, call.params)
    // Never under its own media type: a browser must not run what somebody has uploaded.
    const headers = {
      'Content-Type': 'application/octet-stream',
      'Content-Length': String(row.size),
      'Content-Disposition': `attachment; filename*=UTF-8''${encodeURIComponent(row.name).replaceAll("'", '%27')}`,
    }
    return new Response(streamOf(call, row), { headers })
  },
  'DELETE events/{id}/attachments/{attachment_id}': ({ write, params }) =>
    write(async (tx) => {
      const row = await findAttachment(tx, params)
      await tx.db.deleteFrom('attachments').where('id', '=', row.id).execute()
      await tx.db.deleteFrom('attachment_parts').where('file', '=', row.file).execute()
      await record(tx, row, 'removed')
      return {}
    }),
}
