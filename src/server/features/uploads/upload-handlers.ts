import type { uploadRoutes } from '@shared/api/uploads'
import { notFound } from '@server/base/errors'
import type { Call, Handlers } from '@server/base/http/call'
import { checkPicture } from '@server/base/uploads/check-picture'
import { readUpload, storeUpload } from '@server/base/uploads/uploads'

export async function receivePicture({
  body,
  write,
}: Call<unknown, unknown, Uint8Array>): Promise<{ name: string }> {
  const format = checkPicture(body)
  return { name: await write((tx) => storeUpload(tx, body, format)) }
}

export const uploadHandlers: Handlers<typeof uploadRoutes> = {
  'POST uploads': receivePicture,

  'GET uploads/{name}': async ({ db, params }) => {
    const upload = await readUpload(db, params.name)
    if (!upload) throw notFound()
    return new Response(new Uint8Array(upload.bytes), {
      headers: {
        'Content-Type': upload.mediaType,
        'Content-Security-Policy': "default-src 'none'; sandbox",
        'Cache-Control': 'private, max-age=31536000, immutable',
      },
    })
  },
}
