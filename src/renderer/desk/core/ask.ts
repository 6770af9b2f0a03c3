import type { PlaceState } from '@shared/api/replica'
import type { Subject } from '@shared/scans/plan'
import type { Desk, DeskStep } from './desk'
import type { Notice, Option, Question } from './desk-state'
import { text } from './wording'

/** Asks for one kind of code, and goes on asking until `stepFor` has a step for what was scanned. */
export function askForScan(
  desk: Desk,
  title: string,
  stepFor: NonNullable<Question['onScan']>,
  subject?: string,
): void {
  const question: Question = {
    onScan: (scanned, code) =>
      stepFor(scanned, code) ??
      (() => desk.tell({ tone: 'error', title, subject: text('ask.notThat', { code }), question })),
  }
  desk.tell({ tone: 'ask', title, subject, question })
}

export function askForPlace(
  desk: Desk,
  title: string,
  fits: (place: PlaceState) => boolean,
  use: (desk: Desk, place: PlaceState, code: string) => void | Promise<void>,
  subject?: string,
): void {
  const stepFor = (scanned: Subject | null, code: string): DeskStep | undefined =>
    scanned?.kind === 'place' && fits(scanned.place) ? (desk) => use(desk, scanned.place, code) : undefined
  askForScan(desk, title, stepFor, subject)
}

/** As many as the panel has room for. */
const MAX_CHOICES = 4

/** A question with numbered choices. If they are many, the last number turns the page. */
export function choicesAsked(notice: Notice, choices: Option[], onScan?: Question['onScan']): Notice {
  const rest = choices.slice(MAX_CHOICES - 1)
  const shown = choices.slice(0, MAX_CHOICES - 1)
  const more: Option = {
    label: text('ask.more'),
    run: (desk) => desk.tell(choicesAsked(notice, [...rest, ...shown], onScan)),
  }
  return {
    ...notice,
    question: { choices: choices.length > MAX_CHOICES ? [...shown, more] : choices, onScan },
  }
}

export interface Candidate<Id> {
  id: Id
  name: string
  /** How many can be theirs. */
  limit: number
}

/** Asks whose some pieces are: all of them at once, or one by one. Goes on with how many each candidate got. */
export function askToShare<Id>(
  desk: Desk,
  question: { title: (count: number) => string; subject: string; details?: string[] },
  amount: number,
  candidates: Candidate<Id>[],
  then: (shares: Map<Id, number>) => void | Promise<void>,
): void | Promise<void> {
  function ask(shares: Map<Id, number>, rest: number, atOnce: number): void | Promise<void> {
    const roomOf = ({ id, limit }: Candidate<Id>): number => limit - (shares.get(id) ?? 0)
    const open = candidates.filter((candidate) => roomOf(candidate) > 0)
    const [first, second] = open
    if (rest === 0 || !first) return then(shares)
    const give = (candidate: Candidate<Id>, wanted: number): void | Promise<void> => {
      const share = Math.min(wanted, rest, roomOf(candidate))
      return ask(
        new Map(shares).set(candidate.id, (shares.get(candidate.id) ?? 0) + share),
        rest - share,
        atOnce,
      )
    }
    if (!second) return give(first, rest)
    const count = Math.min(atOnce, rest)
    const choices = open.map((candidate): Option => ({
      label: candidate.name,
      run: () => give(candidate, count),
    }))
    if (count > 1) choices.push({ label: text('ask.oneByOne'), run: () => ask(shares, rest, 1) })
    const progress = count < rest ? text('stillOut', { out: rest }) : undefined
    desk.tell(choicesAsked({ ...question, tone: 'ask', title: question.title(count), progress }, choices))
  }
  return ask(new Map(), amount, amount)
}
