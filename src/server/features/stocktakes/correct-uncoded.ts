import type { StocktakeStatusChange } from '@shared/api/stocktakes'
import { distinct, mustGet, sum } from '@shared/iterables'
import { amountIn, lotsLost } from '@shared/scans/debts'
import type { Source } from '@shared/scans/pick-lots'
import type { PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { loadArticleStates } from '@server/features/replica/load-states'
import type { LoadedPlaces } from '@server/ledger/places/load-places'
import { appendMoves, type Leg } from '@server/ledger/stock/ledger'
import type { Gap } from './find-differences'

type Finds = NonNullable<StocktakeStatusChange['finds']>
type Origin = Pick<Leg, 'from' | 'fromCondition' | 'toCondition' | 'chargedTo'> & { amount: number }

/** Lowers the lots by what it takes. */
function takeFound(lots: Source[], amount: number, isSure: boolean): Origin[] {
  let rest = amount
  return lots.map((lot) => {
    const share = Math.min(rest, lot.amount)
    rest -= share
    lot.amount -= share
    const chargedTo = isSure ? lot.charged_to : 'unknown'
    return {
      from: lot.place,
      fromCondition: 'missing',
      toCondition: lot.to_condition,
      chargedTo,
      amount: share,
    }
  })
}

/** Those that the person has named come first. The rest clears an event only if it cannot be another's. */
function foundAmong(lost: Source[], over: number, finds: Finds): Origin[] {
  const named = finds.flatMap(({ event_id = null, amount }) =>
    takeFound(
      lost.filter((lot) => lot.charged_to === event_id),
      amount,
      true,
    ),
  )
  const rest = Math.max(0, over - sum(named, (origin) => origin.amount))
  const open = lost.filter((lot) => lot.amount > 0)
  const isSure = rest >= amountIn(open) || distinct(open.map((lot) => lot.charged_to ?? 0)).length === 1
  return [...named, ...takeFound(open, rest, isSure)]
}

/** What is over in one place comes from where it lacks, else from the missing ones, and only then from outside. */
export async function correctUncoded(
  tx: Tx,
  article_id: number,
  gaps: Gap[],
  finds: Finds,
  places: LoadedPlaces,
): Promise<void> {
  const [article] = await loadArticleStates(tx.db, [article_id])
  if (!article) return
  const lacking = gaps.map(({ place, expected, counted }) => {
    const sound = amountIn(article.lots.filter((lot) => lot.place === place && lot.condition === 'ok'))
    return { from: place, amount: Math.min(sound, Math.max(0, expected - counted)) }
  })
  const overOf = ({ expected, counted }: Gap): number => Math.max(0, counted - expected)
  const over = sum(gaps, overOf) - sum(lacking, (origin) => origin.amount)
  const found = foundAmong(
    lotsLost(article),
    over,
    finds.filter((find) => find.article_id === article_id),
  )
  const correct = async (leg: Omit<Origin, 'amount'>, to: PlaceKey | null, amount: number): Promise<void> => {
    if (amount > 0)
      await appendMoves(tx, { ...leg, to, reason: 'correction' }, { items: [{ article_id, amount }] })
  }

  for (const gap of gaps) {
    let rest = overOf(gap)
    for (const origin of [...lacking, ...found, { from: null, amount: Infinity }]) {
      const amount = Math.min(rest, origin.amount)
      rest -= amount
      origin.amount -= amount
      await correct(origin, gap.place, amount)
    }
  }
  for (const { from, amount } of lacking) {
    // What an unchecked case lacks is its event's loss, as at a case check.
    const { unchecked, holder } = mustGet(places, from)
    await correct({ from, toCondition: unchecked ? 'missing' : 'ok' }, unchecked ? holder : null, amount)
  }
}
