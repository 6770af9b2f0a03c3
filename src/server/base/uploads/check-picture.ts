import { disableTypes, imageSize, types } from 'image-size'
import { LIMITS } from '@shared/limits'
import { refuse } from '../errors'
import type { PictureFormat } from './uploads'

const FORMATS: PictureFormat[] = ['png', 'jpg', 'gif', 'webp']
// Uploads need not pass through the readers of formats that are refused anyway.
disableTypes(types.filter((type) => !FORMATS.some((format) => format === type)))

function measure(bytes: Uint8Array): { type?: string; pixels: number } {
  try {
    const { type, width, height } = imageSize(bytes)
    return { type, pixels: width * height }
  } catch {
    return { pixels: 0 }
  }
}

/** Goes by the content alone, whatever the file was called. */
export function checkPicture(bytes: Uint8Array): PictureFormat {
  const { type, pixels } = measure(bytes)
  const format = FORMATS.find((known) => known === type)
  if (!format || !(pixels > 0)) throw refuse('administration:not_a_picture')
  // A small file can unpack to more than any screen or PDF could hold.
  if (pixels > LIMITS.picturePixels)
    throw refuse('administration:picture_too_large', { megapixels: LIMITS.picturePixels / 1_000_000 })
  return format
}
