import { z } from 'zod'
import { LIMITS } from '../limits'
import { PICTURES } from './media-types'
import { defineRoutes } from './route'

export const uploadRoutes = defineRoutes({
  'POST uploads': {
    summary:
      'Store a PNG, JPEG, WebP or GIF picture; its name goes into an `icon`, `avatar` or the logo setting',
    access: 'admin',
    body: { maxBytes: LIMITS.pictureBytes, holds: PICTURES },
    response: z.object({ name: z.string() }),
  },
  'GET uploads/{name}': {
    summary: 'A picture; its name cannot be guessed',
    access: 'public',
    // The demo's pictures are drawings, which nobody can upload.
    response: `${PICTURES}, image/svg+xml`,
  },
})
