import { imageSize } from 'image-size'
import { LIMITS } from '@shared/limits'
import { refuse } from '../errors'
import type { PictureFormat } from './uploads'

const SIGNATURES: [PictureFormat, RegExp][] = [
  ['png', /^89504e470d0a1a0a/],
  ['jpg', /^ffd8ff/],
  ['gif', /^474946383[79]61/],
  ['webp', /^52494646.{8}57454250/],
]

function pixelsOf(bytes: Uint8Array): number {
  try {
    const { width, height } = imageSize(bytes)
    return width * height
  } catch {
    return 0
  }
}

/** Goes by the content alone, whatever the file was called. */
export function checkPicture(bytes: Uint8Array): PictureFormat {
  const start = Buffer.from(bytes.subarray(0, 12)).toString('hex')
  const format = SIGNATURES.find(([, signature]) => signature.test(start))?.[0]
  const pixels = format ? pixelsOf(bytes) : 0
  if (!format || !(pixels > 0)) throw refuse('administration:not_a_picture')
  // A small file can unpack to more than any screen or PDF could hold.
  if (pixels > LIMITS.picturePixels)
    throw refuse('administration:picture_too_large', { megapixels: LIMITS.picturePixels / 1_000_000 })
  return format
}
