const LONGEST_SIDE = 1_200
const SMALL_ENOUGH_BYTES = 300_000

/**
 * Makes a camera's photo small enough for a list of them, and anything else a PNG, which PDFs and labels can
 * hold. What the browser cannot read is left for the server to refuse by name.
 */
export async function shrinkPicture(file: File): Promise<Blob> {
  if (file.type === 'image/png' && file.size <= SMALL_ENOUGH_BYTES) return file
  const picture = await createImageBitmap(file).catch(() => null)
  if (!picture) return file
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height))
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale))
  const context = canvas.getContext('2d')
  if (!context) return file
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type: file.type === 'image/jpeg' ? file.type : 'image/png', quality: 0.85 })
}
