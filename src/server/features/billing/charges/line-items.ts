import { withNet, type BillItem } from '@shared/money/bill'
import type { Db } from '@server/base/db/driver'
import { loadSubjects } from '@server/features/booking/lines/line-subjects'
import { flatten, readLineRows, readSections, treeOf, type LineNode } from '@server/ledger/events/lines'
import { chargeOf, pricedAs, taxOn, type Terms } from '@server/ledger/money/event-terms'

export interface LineItems {
  items: BillItem[]
  /** All lines, children included. */
  lines: LineNode[]
  /** The names of those without a price. */
  unpriced: string[]
}

const itemKey = (line: LineNode): string => `line:${line.id}`

/** An item for each line that costs something, and for each text. What comes along free is its description. */
export async function readLineItems(db: Db, eventId: number, terms: Terms): Promise<LineItems> {
  const sections = await readSections(db, eventId)
  const tree = treeOf(await readLineRows(db, eventId), sections)
  const subjects = await loadSubjects(db, tree)
  const freeUnder = (line: LineNode): LineNode[] =>
    line.children.flatMap((child) => (chargeOf(child) ? [] : [child, ...freeUnder(child)]))

  function itemOf(line: LineNode, section: string): BillItem[] {
    const charge = chargeOf(line)
    if (!charge && line.kind !== 'text') return []
    const included = freeUnder(line).map((child) => `${child.amount} × ${subjects.nameOf(child)}`)
    const item = withNet({
      ...pricedAs(line, terms),
      ...(!charge && { amount: 0 }),
      ...taxOn(terms, charge ?? 'service', line.tax_rate),
      key: itemKey(line),
      name: subjects.nameOf(line),
      description: [line.note, included.join(', ')].filter(Boolean).join('\n'),
      section,
      article_id: line.article_id,
      picture: subjects.iconOf(line) ?? undefined,
    })
    return [item]
  }
  const lines = flatten(tree)
  return {
    lines,
    items: tree.flatMap((top) => {
      const section = sections.find(({ id }) => id === top.section_id)?.name ?? ''
      return flatten([top]).flatMap((line) => itemOf(line, section))
    }),
    unpriced: lines.filter((line) => chargeOf(line) && line.unit_cents === null).map(subjects.nameOf),
  }
}
