// The demo's pictures are drawn on a square of 120, with the floor at y = 102.

/** `accent` is a colour; `count` says how many lenses, faders or units, where a drawing has such. */
export type Drawing = (accent: string, count: number) => string[]

export const INK = '#20252e'
export const BODY = '#363e4b'
export const PANEL = '#525c6d'
export const STEEL = '#8b96a8'
export const ALU = '#b4bdcb'
export const WHITE = '#f7f9fc'

export const box = (x: number, y: number, width: number, height: number, fill: string, radius = 2): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`

export const dot = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`

export const area = (path: string, fill: string, opacity = 1): string =>
  `<path d="${path}" fill="${fill}" opacity="${opacity}"/>`

export const line = (path: string, stroke: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`

export const ring = (x: number, y: number, radius: number, stroke: string, width: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`

export const turned = (degrees: number, x: number, y: number, ...parts: string[]): string =>
  `<g transform="rotate(${degrees} ${x} ${y})">${parts.join('')}</g>`

/** Draws `count` things evenly from one position to another; a single one stands in the middle. */
export function spread(
  count: number,
  from: number,
  to: number,
  draw: (at: number, index: number) => string,
): string {
  const position = (index: number): number => from + (to - from) * (count === 1 ? 0.5 : index / (count - 1))
  return Array.from({ length: count }, (_, index) => draw(Math.round(position(index) * 10) / 10, index)).join(
    '',
  )
}

export const lens = (x: number, y: number, radius: number, colour: string): string =>
  dot(x, y, radius, colour) + dot(x - radius / 3, y - radius / 3, radius / 3.5, '#ffffffb0')

export const cone = (x: number, y: number, radius: number): string =>
  dot(x, y, radius, PANEL) + dot(x, y, radius * 0.82, INK) + dot(x, y, radius * 0.3, PANEL)

export const tripod = (top: number): string => line(`M60 ${top}V88M60 82 42 101M60 82l18 19`, BODY, 3.5)

/** Most gear is black, so it stands on a tinted ground of its own, which also shows in a dark theme. */
export function picture(parts: string[], ground: string): string {
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" viewBox="0 0 120 120" ' +
    `stroke-linecap="round" stroke-linejoin="round">${box(0, 0, 120, 120, ground, 0)}` +
    `${dot(60, 58, 48, '#ffffff59')}<ellipse cx="60" cy="103" rx="38" ry="4" fill="#20252e22"/>` +
    `${parts.join('')}</svg>`
  )
}
