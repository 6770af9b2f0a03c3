// What the Dymo and Brother drivers know of their rolls. A size is the label's as it is read, in millimetres.

interface Roll {
  width: number
  height: number
  /** It leaves the printer with its right edge first. */
  isTurned: boolean
  /** What the standard layout keeps clear beside its own margin, because the printer does not reach there. */
  inset: { left: number; right: number; topAndBottom: number }
}

const turned = (width: number, height: number, left: number, right: number): Roll => ({
  width,
  height,
  isTurned: true,
  inset: { left, right, topAndBottom: 0 },
})

const ROLLS: Roll[] = [
  // Brother prints nothing on the first and last 3 mm.
  { width: 23, height: 23, isTurned: false, inset: { left: 0.5, right: 0.5, topAndBottom: 2 } },
  turned(54, 17, 2, 2),
  turned(87, 17, 2, 2),
  turned(90, 29, 0, 0.5),
  turned(90, 38, 0, 0.5),
  turned(100, 62, 0, 0.5),
  // Dymo prints nothing on the first 6 mm.
  turned(51, 19, 0, 4.5),
  turned(54, 25, 0, 0),
  turned(89, 28, 0, 3),
  turned(89, 36, 0, 3),
  turned(101, 54, 0, 3),
]

/** By size alone, so that it also holds for a firm's own templates. */
export function rollOf({ width, height }: { width: number; height: number }): Roll | undefined {
  return ROLLS.find((roll) => Math.abs(roll.width - width) < 0.5 && Math.abs(roll.height - height) < 0.5)
}
