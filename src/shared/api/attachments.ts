import { z } from 'zod'
import { LIMITS } from '../limits'
import { id, isoInstant, name } from './fields'
import { defineRoutes } from './route'

const attachment = z
  .object({
    id,
    name: z.string(),
    /** Bytes. */
    size: z.int(),
    /** What the crew attaches is for the crew alone. */
    is_internal: z.boolean(),
    created_at: isoInstant,
  })
  .meta({ id: 'Attachment' })
export type Attachment = z.output<typeof attachment>

export const attachmentRoutes = defineRoutes({
  'GET events/{id}/attachments': {
    summary: "An event's attachments, such as a rider or a stage plan",
    access: 'user',
    response: z.object({ data: z.array(attachment) }),
  },
  'POST events/{id}/attachments': {
    summary: 'Attach a file of any kind; the same file under the same name is kept once',
    access: 'user',
    query: z.object({ name }),
    body: { maxBytes: LIMITS.attachmentBytes },
    response: attachment,
  },
  'GET events/{id}/attachments/{attachment_id}': {
    summary: 'The file, to be saved',
    access: 'user',
    response: 'application/octet-stream',
  },
  'DELETE events/{id}/attachments/{attachment_id}': {
    summary: 'Remove an attachment',
    access: 'user',
    response: z.object({}),
  },
})
