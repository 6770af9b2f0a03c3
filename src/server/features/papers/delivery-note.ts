import { groupBy, sum } from '@shared/iterables'
import type { Delivery, DeliverySection } from '@server/ledger/events/delivery'
import { allCases, allLines, type Load, type ShipmentLine } from '@server/ledger/events/load'
import { eventFacts } from './event-facts'
import { caseRows, lineRows, loadTable, weightText } from './load-table'
import type { Paper, PaperRow } from './paper'
import type { Wording } from './wording'

function rowsByCase(load: Load, wording: Wording): PaperRow[] {
  const { t } = wording
  const looseHeading: PaperRow[] =
    load.cases.length && load.lines.length ? [{ kind: 'group', cells: [t('loose')] }] : []
  return [
    ...load.cases.flatMap((box, index) =>
      caseRows(box, t('nth_of', { nth: index + 1, all: load.cases.length }), wording),
    ),
    ...looseHeading,
    ...lineRows(load.lines, wording),
  ]
}

/** Gives each section its amounts, and as many piece codes: first those in its own cases. */
function linesBySection(load: Load, sections: DeliverySection[]): ShipmentLine[][] {
  const linesOf = groupBy(allLines(load), (line) => line.articleId)
  const codesIn = ({ cases }: DeliverySection): string[] =>
    allCases(load).flatMap((box) =>
      cases.includes(box.code) ? allLines(box).flatMap((line) => line.pieceCodes) : [],
    )
  const homeOf = new Map(sections.flatMap((section) => codesIn(section).map((code) => [code, section])))
  const unnamed = new Set(allLines(load).flatMap((line) => line.pieceCodes))
  const blocked = new Map([...linesOf].map(([id, same]) => [id, same.flatMap((line) => line.blocked ?? [])]))

  const lines = sections.map(({ amounts }) =>
    [...linesOf].flatMap(([articleId, same]): ShipmentLine[] => {
      const amount = amounts.find((it) => it.article_id === articleId)?.amount
      const [first] = same
      if (!amount || !first) return []
      const weight = first.weight === null ? null : (first.weight / first.amount) * amount
      const named = blocked.get(articleId)?.splice(0)
      return [{ ...first, amount, weight, pieceCodes: [], blocked: named?.length ? named : undefined }]
    }),
  )
  for (const isOwnOnly of [true, false])
    for (const [index, section] of sections.entries())
      for (const line of lines[index] ?? [])
        for (const code of linesOf.get(line.articleId)?.flatMap((each) => each.pieceCodes) ?? []) {
          const fits = line.pieceCodes.length < line.amount && (!isOwnOnly || homeOf.get(code) === section)
          if (fits && unnamed.delete(code)) line.pieceCodes.push(code)
        }
  return lines.map((own) => own.sort((a, b) => a.name.localeCompare(b.name, 'de', { numeric: true })))
}

/** The sections as the customer ordered them, and then the cases to count off the truck. */
function rowsBySection(load: Load, sections: DeliverySection[], wording: Wording): PaperRow[] {
  const { t, number } = wording
  const gear = linesBySection(load, sections).flatMap((lines, index): PaperRow[] =>
    lines.length > 0
      ? [{ kind: 'group', cells: [sections[index]?.name || t('no_section')] }, ...lineRows(lines, wording)]
      : [],
  )
  const cases = load.cases.map((box) => ({
    cells: ['', box.name, box.code, ''],
    note: [
      sections.find((section) => section.cases.includes(box.code))?.name,
      t('case_holds', { pieces: number(sum(allLines(box), (line) => line.amount)) }),
      weightText(box, wording),
    ]
      .filter(Boolean)
      .join(' · '),
  }))
  const heading: PaperRow = { kind: 'group', cells: [t('packed_in', { count: cases.length })] }
  return cases.length > 0 ? [...gear, heading, ...cases] : gear
}

export function termsOf(text: string | undefined, { t }: Wording): Paper['terms'] {
  return text ? { title: t('terms'), text } : undefined
}

export function deliveryPaper(
  { event, load, departedAt, trip, sections = [], terms }: Delivery,
  wording: Wording,
): Paper {
  const { t, time } = wording
  const rows = sections.length > 0 ? rowsBySection(load, sections, wording) : rowsByCase(load, wording)
  return {
    title: t('delivery_note'),
    subtitle: [event.name, trip?.name].filter(Boolean).join(' · '),
    // A draft is the loading list, and its code chooses the trip.
    code: trip && !departedAt ? trip.code : event.code,
    facts: [
      ...eventFacts(event, wording),
      [t('vehicle'), trip?.vehicle ?? ''],
      [t('driver'), trip?.driver ?? ''],
      [t(trip?.kind === 'collection' ? 'collected' : 'departed'), departedAt ? time(departedAt) : ''],
    ],
    tables: [loadTable(load, rows, t('nothing_packed'), wording)],
    terms: termsOf(terms, wording),
    signatures: [t('sign_handed_over'), t('sign_received')],
  }
}
