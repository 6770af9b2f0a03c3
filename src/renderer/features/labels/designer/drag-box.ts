import type { Box } from '@shared/api/label-design'

export type Grip = 'move' | 'resize'

const SMALLEST_MM = 2

const within = (value: number, least: number, most: number): number =>
  Math.round(Math.max(least, Math.min(most, value)) * 10) / 10

/** The box after a drag by `x` and `y` millimetres. It stays on the label. */
export function dragBox(
  box: Box,
  grip: Grip,
  by: { x: number; y: number },
  label: { width: number; height: number },
): Box {
  const { x, y, width, height } = box
  if (grip === 'move') {
    return {
      width,
      height,
      x: within(x + by.x, 0, label.width - width),
      y: within(y + by.y, 0, label.height - height),
    }
  }
  return {
    x,
    y,
    width: within(width + by.x, SMALLEST_MM, label.width - x),
    height: within(height + by.y, SMALLEST_MM, label.height - y),
  }
}
