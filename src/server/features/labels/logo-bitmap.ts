/** Lines of dots; a 1 is black. */
export type Bitmap = string[]

interface Pixels {
  width: number
  height: number
  /** Red, green, blue and alpha for each pixel. */
  data: Uint8Array
}

/** Above the middle, so that a logo in a light colour still prints. */
const WHITE_FROM = 190

/** A PNG or JPEG in black and white, centred in the given dots. Null if it cannot be read. */
export async function logoBitmap(file: Uint8Array, width: number, height: number): Promise<Bitmap | null> {
  const image = await decode(Buffer.from(file)).catch(() => null)
  if (!image) return null
  const scale = Math.max(image.width / width, image.height / height)
  const dot = (column: number, line: number): string => {
    const x = Math.floor((column + 0.5 - width / 2) * scale + image.width / 2)
    const y = Math.floor((line + 0.5 - height / 2) * scale + image.height / 2)
    if (x < 0 || y < 0 || x >= image.width || y >= image.height) return '0'
    const at = (y * image.width + x) * 4
    const [red = 0, green = 0, blue = 0, alpha = 0] = image.data.subarray(at, at + 4)
    return alpha > 127 && 0.3 * red + 0.59 * green + 0.11 * blue < WHITE_FROM ? '1' : '0'
  }
  return Array.from({ length: height }, (_, line) =>
    Array.from({ length: width }, (_, column) => dot(column, line)).join(''),
  )
}

async function decode(file: Buffer): Promise<Pixels> {
  if (file.toString('latin1', 1, 4) === 'PNG') return (await import('pngjs')).PNG.sync.read(file)
  return (await import('jpeg-js')).default.decode(file, { useTArray: true })
}
