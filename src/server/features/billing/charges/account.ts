import { chargesOf, withNet, type BillItem, type Charges, type Tax } from '@shared/money/bill'
import type { Reader } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { translate, type Language } from '@server/base/translate'
import { documentLanguage } from '@server/ledger/documents/store-document'
import { readTerms, taxOn, type Terms } from '@server/ledger/money/event-terms'
import { readFacts, type Fact } from './findings'
import { readLineItems } from './line-items'

/** What an event costs. */
export interface Account {
  terms: Terms
  language: Language
  facts: Fact[]
  /** Its lines alone, as a quote has them. */
  ordered: Charges
  /** With what the settlement adds to the invoice. */
  total: Charges
  /** Compensation, which has no tax. */
  claimed: Charges
  /** The names of what lacks a price. */
  unpriced: Record<'ordered' | 'total' | 'claimed', string[]>
}

const NO_TAX: Tax = { category: 'O', rate: 0 }

/** More goes onto the last line of the article, and less comes off from the last one backwards. Returns what is left. */
function correctTo(items: BillItem[], { article_id, amount }: Fact): number {
  let rest = amount
  for (const [index, item] of [...items.entries()].reverse()) {
    if (item.article_id !== article_id || !item.key.startsWith('line:')) continue
    const change = Math.max(rest, -item.amount)
    rest -= change
    items.splice(
      index,
      1,
      ...(item.amount + change > 0 ? [withNet({ ...item, amount: item.amount + change })] : []),
    )
  }
  return rest
}

export async function readAccount(reader: Reader, event: Row<'events'>): Promise<Account> {
  const { db } = reader
  if (event.to_warehouse_id) throw refuse('billing:is_transfer')
  const [terms, language] = [await readTerms(db, event), await documentLanguage(reader)]
  const { items, lines, unpriced } = await readLineItems(db, event.id, terms)
  const facts = await readFacts(db, event, terms, lines)

  function itemOf(fact: Fact): BillItem {
    const { kind, key, article_id, amount, factor, discount, name, days } = fact
    const isClaim = fact.decision === 'claim'
    const t = (text: string): string => translate(language, `billing:${text}`, { name, count: days ?? 0 })
    return withNet({
      ...{ key, article_id, amount, factor, discount, unit_cents: fact.unit_cents ?? 0 },
      ...(isClaim ? NO_TAX : taxOn(terms, kind === 'late' ? 'hire' : kind === 'damage' ? 'service' : 'sale')),
      name: t(`item.${isClaim ? 'claim' : 'invoice'}.${kind}`),
      description: fact.note,
      section: isClaim ? '' : t('settlement'),
      picture: fact.photo ?? undefined,
    })
  }
  const corrected = [...items]
  const added = facts
    .filter(({ decision }) => decision === 'invoice')
    .map((fact) => (fact.kind === 'used' ? { ...fact, amount: correctTo(corrected, fact) } : fact))
    .filter(({ amount }) => amount > 0)
  // A repair's cost is often known only later, and must not hold up the claim for what is lost.
  const claimed = facts.filter(
    ({ decision, kind, unit_cents }) => decision === 'claim' && (kind !== 'damage' || unit_cents !== null),
  )
  const lacking = (some: Fact[]): string[] =>
    some.filter(({ unit_cents }) => unit_cents === null).map(({ name }) => name)
  return {
    terms,
    language,
    facts,
    ordered: chargesOf(items),
    total: chargesOf([...corrected, ...added.map(itemOf)]),
    claimed: chargesOf(claimed.map(itemOf)),
    unpriced: { ordered: unpriced, total: [...unpriced, ...lacking(added)], claimed: lacking(claimed) },
  }
}
