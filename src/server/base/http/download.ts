import { CSV, XLSX } from '@shared/api/media-types'
import { fileName } from '@shared/file-name'

const MEDIA_TYPES = {
  pdf: 'application/pdf',
  zip: 'application/zip',
  xml: 'application/xml',
  csv: `${CSV}; charset=utf-8`,
  xlsx: XLSX,
}

export function download(
  bytes: Uint8Array | ReadableStream,
  title: string,
  format: keyof typeof MEDIA_TYPES,
): Response {
  return new Response(bytes as Uint8Array<ArrayBuffer> | ReadableStream, {
    headers: {
      'Content-Type': MEDIA_TYPES[format],
      'Content-Disposition': `attachment; filename*=UTF-8''${encodeURIComponent(fileName(title, format))}`,
    },
  })
}
