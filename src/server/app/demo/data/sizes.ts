import type { Look } from '../pictures/draw'

type Drawing = Look[0]

/** A typical thing of each kind, in centimetres and kilograms. */
// prettier-ignore
const TYPICAL: Partial<Record<Drawing, [length: number, width: number, height: number, weight: number]>> = {
  movingHead: [38, 28, 60, 22], par: [24, 24, 20, 3], profile: [65, 30, 32, 9], ledBar: [100, 10, 14, 4.5],
  blinder: [40, 18, 22, 3.5], mirrorBall: [50, 50, 50, 8], fogger: [50, 28, 26, 12], desk: [80, 55, 20, 19],
  rack: [48, 40, 9, 10], stagebox: [48, 22, 13, 5], player: [32, 42, 11, 5], speaker: [38, 36, 62, 18],
  subwoofer: [70, 60, 68, 42], wedge: [55, 45, 36, 17], lineArray: [70, 45, 25, 25], microphone: [18, 5, 5, 0.3],
  beltpack: [8, 6, 3, 0.15], stand: [115, 14, 14, 4], projector: [55, 50, 21, 22], screen: [125, 35, 30, 30],
  display: [125, 8, 72, 20], ledPanel: [50, 8, 50, 8], camera: [22, 17, 23, 2], truss: [200, 29, 29, 11],
  trussCorner: [50, 50, 29, 6], basePlate: [80, 80, 2, 35], hoist: [45, 30, 45, 35], deck: [200, 100, 9, 35],
  stairs: [100, 75, 60, 25], railing: [200, 6, 105, 14], curtain: [60, 40, 25, 9], tent: [160, 35, 35, 38],
  table: [80, 80, 12, 10], distributor: [50, 35, 35, 18], drum: [30, 24, 38, 8], cable: [24, 24, 6, 0.7],
  cableRamp: [90, 50, 6, 10], tape: [14, 14, 5, 0.5], canister: [19, 14, 27, 5],
}
const SMALL_PART = [12, 10, 5, 0.5] as const

/** Scales the typical thing to this weight, so that a cart's volume is believable. */
export function sizeOf(drawing: Drawing, weightKg: number): Record<'length' | 'width' | 'height', number> {
  const [length, width, height, weight] = TYPICAL[drawing] ?? SMALL_PART
  const scaled = (centimetres: number): number => Math.ceil(centimetres * Math.cbrt(weightKg / weight))
  return { length: scaled(length), width: scaled(width), height: scaled(height) }
}
