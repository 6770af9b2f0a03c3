import { LIGHT_AND_VIDEO } from './light-and-video'
import { picture, type Drawing } from './shapes'
import { SOUND } from './sound'
import { STAGE_AND_STORE } from './stage-and-store'

const DRAWINGS = { ...LIGHT_AND_VIDEO, ...SOUND, ...STAGE_AND_STORE } satisfies Record<string, Drawing>

const ACCENTS = {
  amber: '#f5a623',
  red: '#e0453f',
  pink: '#e255a1',
  violet: '#8b6cf0',
  blue: '#3b82f6',
  cyan: '#1fb6d4',
  green: '#2fb36d',
  yellow: '#f7d038',
  silver: '#8b96a8',
  black: '#2b313c',
  white: '#fbfcfe',
  wood: '#8a5a3b',
}

/** Which drawing, in which colour, with how many of its parts. */
export type Look = [drawing: keyof typeof DRAWINGS, accent: keyof typeof ACCENTS, count?: number]

export function draw([drawing, accent, count = 1]: Look, ground: string): string {
  return picture(DRAWINGS[drawing](ACCENTS[accent], count), ground)
}
