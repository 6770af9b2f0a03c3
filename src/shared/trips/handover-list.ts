import type { HandoverList } from '../api/handovers'
import { groupBy, sum } from '../iterables'

type Line = HandoverList['lines'][number]

const { compare } = new Intl.Collator('de', { numeric: true })

/** One line for each article, by name. */
export function joinLines(lines: Line[]): Line[] {
  return [...groupBy(lines, (line) => line.article_id).values()]
    .map((same) => ({
      ...(same[0] as Line),
      amount: sum(same, (line) => line.amount),
      pieces: same.flatMap((line) => line.pieces).sort(compare),
    }))
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => compare(a.name, b.name))
}

/** Whether two lists vouch for the same gear, however it is called. */
export function isSameGear(one: HandoverList, other: HandoverList): boolean {
  const gist = (lines: Line[]): string[] =>
    joinLines(lines)
      .map(({ article_id, amount, pieces }) => [article_id, amount, ...pieces].join(' '))
      .sort()
  const gistOf = ({ lines, lacking, damage, cases }: HandoverList): string =>
    JSON.stringify([gist(lines), gist(lacking), gist(damage), cases.map(({ code }) => code).sort()])
  return gistOf(one) === gistOf(other)
}

/** What a return's list says of an event's tallies: what is back, and what is not. */
export function returnLines(
  tallies: (Omit<Line, 'amount' | 'pieces'> & { packed: number; returned: number; sold: number })[],
): Pick<HandoverList, 'lines' | 'lacking'> {
  const linesOf = (amountOf: (tally: (typeof tallies)[number]) => number): Line[] =>
    joinLines(
      tallies.map((it) => ({ article_id: it.article_id, name: it.name, amount: amountOf(it), pieces: [] })),
    )
  return {
    lines: linesOf(({ returned }) => returned),
    lacking: linesOf(({ packed, returned, sold }) => packed - returned - sold),
  }
}
