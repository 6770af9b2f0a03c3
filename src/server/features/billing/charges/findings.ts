// What the ledger says happened on an event, with the price that would go with it.
import { sql } from 'kysely'
import type { Decision } from '@shared/money/decisions'
import { dayOf } from '@shared/care/days'
import { DAY_MS } from '@shared/durations'
import { distinct, groupBy, indexBy, sum } from '@shared/iterables'
import { FACTOR_ONE, factorFor, toHundredths } from '@shared/money/pricing'
import { placeKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { listDamage } from '@server/ledger/stock/damage'
import type { LineNode } from '@server/ledger/events/lines'
import { chargeOf, type Terms } from '@server/ledger/money/event-terms'
import { loadPrices } from '@server/ledger/money/prices'
import { MOVE_STANDS } from '@server/ledger/stock/trace-moves'

export interface Fact {
  kind: 'missing' | 'damage' | 'late' | 'used'
  key: string
  article_id: number
  name: string
  amount: number
  unit_cents: number | null
  factor: number
  discount: number
  decision: Decision | null
  reason: string
  note: string
  photo: string | null
  days: number | null
  used: number
}

const PLAIN = { factor: FACTOR_ONE, discount: 0, reason: '', note: '', photo: null, days: null, used: 0 }

async function readLostCodes(db: Db, eventId: number): Promise<(articleId: number) => string> {
  const losses = await db
    .selectFrom('losses')
    .innerJoin('entities', 'entities.id', 'losses.entity_id')
    .select(['losses.article_id', 'code'])
    .where('event_id', '=', eventId)
    .where('lost', '>', 0)
    .orderBy('code')
    .execute()
  return (id) => distinct(losses.map((loss) => (loss.article_id === id ? loss.code : null))).join(', ')
}

/** By calendar days, since gear is often scanned some hours after its truck is back. */
async function readLateReturns(
  db: Db,
  event: Row<'events'>,
  zone: string,
): Promise<{ article_id: number; amount: number; days: number }[]> {
  const returns = await db
    .selectFrom('moves')
    .leftJoin('move_contents', 'move_contents.move_id', 'moves.id')
    .select([
      'happened_at',
      sql<number | null>`coalesce(move_contents.article_id, moves.article_id)`.as('article_id'),
    ])
    .select(sql<number>`coalesce(move_contents.amount, moves.amount)`.as('amount'))
    .where((eb) => eb.and({ from_holder: placeKey('Event', event.id), from_tally: 'returned' }))
    .where('happened_at', '>', event.window_end)
    .where(MOVE_STANDS)
    .execute()
  const due = Date.parse(dayOf(event.window_end, zone))
  const late = returns.flatMap(({ article_id, amount, happened_at }) => {
    const days = (Date.parse(dayOf(happened_at, zone)) - due) / DAY_MS
    return article_id && days > 0 ? { article_id, amount, days } : []
  })
  return [...groupBy(late, (it) => `${it.article_id}:${it.days}`).values()].flatMap((same) =>
    same.slice(0, 1).map((first) => ({ ...first, amount: sum(same, (it) => it.amount) })),
  )
}

export async function readFacts(
  db: Db,
  event: Row<'events'>,
  terms: Terms,
  lines: LineNode[],
): Promise<Fact[]> {
  const tallies = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'event_articles.article_id')
    .selectAll('event_articles')
    .select(['name', 'sellable'])
    .where('event_id', '=', event.id)
    .orderBy('search')
    .execute()
  if (event.departed_at === null && !tallies.some((tally) => tally.packed > 0)) return []
  const tallyOf = indexBy(tallies, (tally) => tally.article_id)
  const pricesOf = await loadPrices(db, tallyOf.keys())
  const linesOf = groupBy(lines, (line) => line.article_id)
  const paidOf = (id: number): LineNode[] => linesOf.get(id)?.filter(chargeOf) ?? []
  const codesOf = await readLostCodes(db, event.id)

  const missing = tallies.flatMap(({ article_id, name, sellable, ...tally }): Fact[] => {
    const amount = tally.missing + tally.written_off
    const unit_cents = pricesOf(article_id).replacement_cents
    const about = { key: `missing:${article_id}`, article_id, name, note: codesOf(article_id) }
    return amount > 0 && !sellable
      ? [{ ...PLAIN, ...about, kind: 'missing', amount, unit_cents, decision: 'claim' }]
      : []
  })

  const damage = (await listDamage(db, event.id)).map(({ move_id, code, note, ...found }): Fact => ({
    ...{ ...PLAIN, ...found, key: `damage:${move_id}`, note: [code, note].filter(Boolean).join(': ') },
    kind: 'damage',
    unit_cents: null,
    decision: 'claim',
  }))

  const late = (await readLateReturns(db, event, terms.zone)).flatMap(
    ({ article_id, amount, days }): Fact[] => {
      const [tally, own] = [tallyOf.get(article_id), paidOf(article_id).at(-1)]
      const isHired = own ?? linesOf.get(article_id)?.some(({ kind }) => kind === 'part')
      if (!tally || tally.sellable || !isHired) return []
      const price = {
        unit_cents: own?.unit_cents ?? pricesOf(article_id).day_rate_cents,
        factor: Math.max(0, factorFor(terms.days + days, terms.rules) - factorFor(terms.days, terms.rules)),
        discount: own?.discount ?? toHundredths(terms.customer.discount_percent),
      }
      // A late scan need not be a late return, so a person has to say so.
      return [
        {
          ...PLAIN,
          ...price,
          kind: 'late',
          key: `late:${article_id}:${days}`,
          article_id,
          name: tally.name,
          amount,
          days,
          decision: null,
        },
      ]
    },
  )

  const used = tallies.flatMap(({ article_id, name, sellable, booked, packed, returned }): Fact[] => {
    if (!sellable || booked + packed === 0) return []
    const billed = sum(paidOf(article_id), (line) => line.amount)
    const amount = Math.max(0, packed - returned - (booked - billed)) - billed
    const { unit_cents = pricesOf(article_id).sale_price_cents, discount } = paidOf(article_id).at(-1) ?? {}
    const decision = event.status === 'closed' ? 'invoice' : null
    return [
      {
        ...PLAIN,
        kind: 'used',
        key: `used:${article_id}`,
        article_id,
        name,
        amount,
        used: packed - returned,
        unit_cents,
        discount: discount ?? 0,
        decision,
      },
    ]
  })

  const stored = await db
    .selectFrom('settlement_decisions')
    .selectAll()
    .where('event_id', '=', event.id)
    .execute()
  const decided = indexBy(stored, (row) => row.key)
  return [...missing, ...damage, ...late, ...used].map((fact) => {
    const { decision = fact.decision, unit_cents, reason = '' } = decided.get(fact.key) ?? {}
    return { ...fact, decision, reason, unit_cents: unit_cents ?? fact.unit_cents }
  })
}
