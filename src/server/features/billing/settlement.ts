import type { DecisionInput, Finding, Settlement } from '@shared/api/billing'
import { sum } from '@shared/iterables'
import { netOf } from '@shared/money/pricing'
import { outOf } from '@shared/stock/moves'
import type { Reader, Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { findEvent } from '@server/ledger/events/find-event'
import { uncheckedCasesOf } from '@server/ledger/stock/unchecked-cases'
import { readAccount } from './charges/account'
import type { Fact } from './charges/findings'
import { findFoundLater } from './claims'

function findingOf({ kind, factor, discount, used, ...fact }: Fact): Finding {
  const { amount, unit_cents } = fact
  return { ...fact, cents: unit_cents === null ? null : netOf({ amount, unit_cents, factor, discount }) }
}

export async function getSettlement(reader: Reader, id: number): Promise<Settlement> {
  const { db } = reader
  const { facts } = await readAccount(reader, await findEvent(reader, id))
  const cases = await uncheckedCasesOf(db, id)
  const tallies = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'event_articles.article_id')
    .selectAll('event_articles')
    .select(['name', 'sellable'])
    .where('event_id', '=', id)
    .orderBy('search')
    .execute()
  return {
    items: facts.flatMap((fact) => (fact.kind === 'used' ? [] : { kind: fact.kind, ...findingOf(fact) })),
    consumables: facts.flatMap((fact) =>
      fact.kind === 'used' ? { used: fact.used, ...findingOf(fact) } : [],
    ),
    unchecked_cases: cases.back.map(({ code }) => code),
    lost_cases: cases.lost.map(({ code }) => code),
    still_out: sum(tallies, outOf),
    packed_otherwise: tallies.flatMap(({ name, sellable, booked, packed }) =>
      sellable || packed === booked ? [] : { name, booked, packed },
    ),
    found: await findFoundLater(db, id),
  }
}

export async function decide(
  tx: Tx,
  event_id: number,
  { key, decision, reason = '', ...input }: DecisionInput,
): Promise<void> {
  const { facts } = await readAccount(tx, await findEvent(tx, event_id))
  const fact = facts.find((it) => it.key === key)
  if (!fact) throw refuse('billing:no_such_item', {}, 'key')
  if (decision === 'claim' && (fact.kind === 'late' || fact.kind === 'used'))
    throw refuse('billing:is_taxed', {}, 'decision')
  if (decision === 'waived' && !reason) throw refuse('billing:needs_reason', {}, 'reason')
  // The price stays as it was when the decision was made, but a consumable's is that of its line.
  const unit_cents = input.unit_cents ?? (fact.kind === 'used' ? null : fact.unit_cents)
  const row = { decision, reason, unit_cents }
  await tx.db
    .insertInto('settlement_decisions')
    .values({ event_id, key, ...row })
    .onConflict((conflict) => conflict.columns(['event_id', 'key']).doUpdateSet(row))
    .execute()
  tx.touch('documents')
}
