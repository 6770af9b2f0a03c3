// What an instrument showed at an inspection.
export const READINGS = ['earth_ohms', 'insulation_megohms', 'leakage_milliamps'] as const
export type ReadingName = (typeof READINGS)[number]
export const CIRCUMSTANCES = ['method', 'instrument', 'scope', 'place_of_use'] as const
export type Circumstance = (typeof CIRCUMSTANCES)[number]

type Relation = '<' | '>'
export type Readings = Partial<Record<ReadingName, number | null>> & {
  relations?: Partial<Record<ReadingName, Relation>>
}

const MAX_READING = 1_000_000
const MAX_DECIMALS = 9
const READING = new RegExp(`^([<>])?\\s*(\\d+(?:[.,]\\d{1,${MAX_DECIMALS}})?|[.,]\\d{1,${MAX_DECIMALS}})$`)

/** Instruments group no thousands, so a point is a decimal mark, as a comma is. Null if it is no reading. */
export function parseReading(typed: string): { value: number; relation?: Relation } | null {
  const [, relation, digits] = READING.exec(typed.trim()) ?? []
  const value = Number(digits?.replace(',', '.'))
  return value <= MAX_READING ? { value, relation: relation as Relation | undefined } : null
}

/** The readings that were taken, each with all its digits. */
export function readingTexts(readings: Readings, language: string): [name: ReadingName, value: string][] {
  const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: MAX_DECIMALS, useGrouping: false })
  return READINGS.flatMap((name) => {
    const value = readings[name]
    return value == null ? [] : [[name, `${readings.relations?.[name] ?? ''}${numbers.format(value)}`]]
  })
}
