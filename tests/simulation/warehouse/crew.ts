// A member of the crew at a real desk. They read the panel, and put gear where it says.
import type { Firm } from '../../support/firm'
import type { Gear } from '../../support/gear'
import type { NodeDesk } from '../../support/desk-in-node'
import type { Dice } from '../dice'
import type { Counter, Reality, Spot } from './reality'

export const SHELVES = ['R1', 'R2', 'R3']
export const UNCODED = ['DMX', 'STAND', 'CLAMP']

export interface Shift {
  firm: Firm
  gear: Gear
  real: Reality
  dice: Dice
  articles: Record<string, { id: number }>
  vehicles: { code: string }[]
  /** How often each kind of thing has happened. */
  seen: Counter
  /** At this job's desk, and at the other one. */
  crew: Crew
  colleague: Crew
}

type Shown = ReturnType<NodeDesk['shown']>
/** For a question: the words of the true answers, best first. None if the crew member did not expect it. */
export type Truth = (shown: Shown) => string[] | undefined

export class Crew {
  /** The last things that were scanned and said, for whoever has to find out what went wrong. */
  log: string[] = []

  constructor(
    readonly at: NodeDesk,
    private readonly seen: Counter,
  ) {}

  #note(what: string, shown: Shown) {
    this.log = [...this.log.slice(-80), `${what} → ${shown.tone}: ${shown.text} ${shown.choices.join(' / ')}`]
    return shown
  }

  /** Scans, and answers what is asked. */
  async scan(codes: (string | number)[], truth: Truth = () => undefined) {
    let shown = this.#note(codes.join(' '), await this.at.scan(...codes))
    for (let wanted; shown.tone === 'ask' && (wanted = truth(shown));) {
      this.seen.add('questions', 1)
      shown = this.#note(`choosing ${wanted.slice(0, 2).join(' or ')}`, await this.at.choose(...wanted))
    }
    return shown
  }

  /** For a scan that is right, and must be taken. */
  async book(codes: (string | number)[], truth?: Truth) {
    const shown = await this.scan(codes, truth)
    if (shown.tone !== 'done' && shown.tone !== 'warn')
      throw new Error(`The desk did not take ${codes.join(' ')}: ${shown.text}`)
    this.seen.add('bookings', 1)
    return shown
  }
}

/** Where the panel says that it goes. */
export function destinationOf({ text }: Shown): Spot {
  const [, code] = /(?:Zurück → |Angekommen → |Gebucht auf )(\w+)/.exec(text) ?? []
  if (!code) throw new Error(`The panel names no place: ${text}`)
  return code
}

export const some = <Item>(dice: Dice, items: Item[], most: number) =>
  shuffled(dice, items).slice(0, dice.below(most + 1))

export function shuffled<Item>(dice: Dice, items: Item[]) {
  const rest = [...items]
  return items.map(() => rest.splice(dice.below(rest.length), 1)[0])
}

/** One by one, or by its digits. */
export const handfuls = (dice: Dice, amount: number) =>
  amount < 4 && dice.chance(0.5) ? Array<number>(amount).fill(1) : amount > 0 ? [amount] : []
export const times = (amount: number, code: string) => (amount > 1 ? [amount, code] : [code])
