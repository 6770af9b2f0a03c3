import type { LineInput } from '@shared/api/lines'
import { distinct, groupBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { loadAccessories } from '@server/ledger/catalog/accessories'
import type { LineNode } from '@server/ledger/events/lines'

export function newLine(fields: Partial<LineNode> & Pick<LineNode, 'kind' | 'amount'>): LineNode {
  return {
    section_id: null,
    article_id: null,
    collection_id: null,
    name: '',
    note: '',
    per_unit: null,
    is_extra: 0,
    unit_cents: null,
    discount: null,
    tax_rate: null,
    is_sale: 0,
    children: [],
    ...fields,
  }
}

/** Gives each of these article or part lines its required accessories. Accessories of accessories are not followed. */
export async function addAccessories(db: Db, lines: LineNode[]): Promise<void> {
  const owners = lines.filter(({ kind }) => kind === 'article' || kind === 'part')
  const accessoriesOf = await loadAccessories(
    db,
    owners.map((line) => line.article_id),
  )
  for (const line of owners) {
    for (const { article_id, amount, is_optional } of accessoriesOf(line.article_id)) {
      if (is_optional || line.children.some((child) => child.article_id === article_id)) continue
      line.children.push(
        newLine({ kind: 'accessory', article_id, amount: amount * line.amount, per_unit: amount }),
      )
    }
  }
}

/** New lines, each with the parts and accessories that the catalogue gives it today. */
export async function makeLines(
  db: Db,
  inputs: LineInput[],
  section_id: number | null = null,
): Promise<LineNode[]> {
  const rows = await inBatches(distinct(inputs.map((input) => input.collection_id)), (ids) =>
    db
      .selectFrom('collection_articles')
      .selectAll()
      .where('collection_id', 'in', ids)
      .orderBy('article_id')
      .execute(),
  )
  const partsOf = groupBy(rows, (row) => row.collection_id)
  const lines = inputs.map(({ article_id, collection_id, name = '', kind, amount, note = '' }) => {
    const line = { section_id, amount, note }
    if (article_id) return newLine({ ...line, kind: 'article', article_id })
    if (!collection_id) return newLine({ ...line, name, kind: kind === 'text' ? kind : 'service' })
    const children = (partsOf.get(collection_id) ?? []).map((part) =>
      newLine({
        kind: 'part',
        article_id: part.article_id,
        amount: part.amount * amount,
        per_unit: part.amount,
      }),
    )
    return newLine({ ...line, kind: 'bundle', collection_id, children })
  })
  await addAccessories(
    db,
    lines.flatMap((line) => [line, ...line.children]),
  )
  return lines
}
