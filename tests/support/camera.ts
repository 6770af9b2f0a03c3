// A video file as the camera: Chromium plays it in a loop.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'

const [WIDTH, HEIGHT, FRAMES_PER_SECOND] = [800, 600, 2]

export interface Picture {
  width: number
  height: number
  grey: Uint8Array
}

/** The first page of a PDF, as Poppler prints it. */
export function printed(pdf: Uint8Array, width = 460): Picture {
  const pgm = execFileSync('pdftoppm', ['-gray', '-singlefile', '-scale-to', String(width), '-'], {
    input: pdf,
  })
  const [header, across, down] = /^P5\s(\d+)\s(\d+)\s255\s/.exec(pgm.toString('latin1', 0, 30))!
  return { width: Number(across), height: Number(down), grey: pgm.subarray(header.length) }
}

/** On a dark case, in dim light, and held a little askew by a hand that moves. */
function frameOf(label: Picture | null, nth: number) {
  const frame = Buffer.alloc((WIDTH * HEIGHT * 3) / 2, 128).fill(60, 0, WIDTH * HEIGHT)
  const angle = 0.04 + 0.02 * Math.sin(nth)
  for (let y = 0; label && y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++) {
      const [dx, dy] = [x - WIDTH / 2 + 6 * Math.cos(nth), y - HEIGHT / 2]
      const across = Math.round(dx * Math.cos(angle) + dy * Math.sin(angle) + label.width / 2)
      const down = Math.round(dy * Math.cos(angle) - dx * Math.sin(angle) + label.height / 2)
      if (across >= 0 && across < label.width && down >= 0 && down < label.height)
        frame[y * WIDTH + x] = 40 + label.grey[down * label.width + across] * 0.65
    }
  return frame
}

/** Shows each label, or nothing, for so many seconds. Chromium opens the file anew whenever the camera is switched on. */
export function film(file: string, scenes: [Picture | null, seconds: number][]) {
  const frames = scenes.flatMap(([label, seconds]) =>
    Array.from({ length: seconds * FRAMES_PER_SECOND }, (_, nth) => [
      Buffer.from('FRAME\n'),
      frameOf(label, nth),
    ]),
  )
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAMES_PER_SECOND}:1 Ip A1:1 C420jpeg\n`
  writeFileSync(file, Buffer.concat([Buffer.from(header), ...frames.flat()]))
}

export const cameraFlags = (file: string) => [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  `--use-file-for-fake-video-capture=${file}`,
]
