// Where every piece physically is, and what each holder really did. It knows nothing of Rampe's rules.

/** A shelf's or a case's code, a holder's name, or `LOST`. */
export type Spot = string
export const LOST = 'missing'

export interface Piece {
  code: string
  article: string
  at: Spot
  hasDefect: boolean
  hasFailed: boolean
  isHired?: boolean
}

/** An event or a person. */
export interface Holder {
  type: 'Event' | 'User'
  id: number
  name: string
  code: string
  /** By article. */
  took: Counter
  lost: Counter
  damaged: Counter
  /** What each truck really took, if it was loaded by scanning. */
  trucks: Counter[]
}

export interface Loss {
  article: string
  piece?: Piece
  /** None for what vanished in the warehouse. */
  by?: Holder
  /** The case that it was missed in. */
  box?: Spot
}

export class Counter extends Map<string, number> {
  of = (key: string) => this.get(key) ?? 0
  add(key: string, amount: number) {
    if (this.of(key) + amount === 0) this.delete(key)
    else this.set(key, this.of(key) + amount)
  }
}

export class Reality {
  pieces: Piece[] = []
  /** Where each case stands. */
  cases = new Map<Spot, Spot>()
  /** Defective uncoded pieces, which lie in the workshop. */
  workshop = new Counter()
  losses: Loss[] = []
  holders: Holder[] = []
  closed: Holder[] = []
  lastEventOf = new Map<Spot, Holder>()
  onTheRoad?: { name: string; code: string }
  /** The one sub-hire that is open, and by article what its supplier is owed. */
  hire?: { id: number; owed: Counter }
  #lots = new Map<Spot, Counter>()

  /** The sound uncoded pieces that lie there, by article. */
  lotsAt(spot: Spot) {
    if (!this.#lots.has(spot)) this.#lots.set(spot, new Counter())
    return this.#lots.get(spot)
  }

  get spots() {
    return [...this.#lots.keys()]
  }

  piecesAt = (spot: Spot) => this.pieces.filter(({ at }) => at === spot)
  casesAt = (spot: Spot) => [...this.cases].flatMap(([box, at]) => (at === spot ? box : []))

  carry(article: string, amount: number, from: Spot, to: Spot) {
    if (this.lotsAt(from).of(article) < amount)
      throw new Error(`There are no ${amount} ${article} at ${from}.`)
    this.lotsAt(from).add(article, -amount)
    this.lotsAt(to).add(article, amount)
  }

  /** All that is directly in a place, by article. */
  contentsOf(spot: Spot) {
    const contents = new Counter(this.lotsAt(spot))
    for (const { article } of this.piecesAt(spot)) contents.add(article, 1)
    return contents
  }

  lose(loss: Loss, from: Spot) {
    if (loss.piece) loss.piece.at = LOST
    else this.carry(loss.article, 1, from, LOST)
    loss.by?.lost.add(loss.article, 1)
    this.losses.push(loss)
  }

  find(loss: Loss, at: Spot) {
    if (loss.piece) loss.piece.at = at
    else this.carry(loss.article, 1, LOST, at)
    loss.by?.lost.add(loss.article, -1)
    this.losses.splice(this.losses.indexOf(loss), 1)
  }
}

export const isFit = (piece: Piece) => !piece.hasDefect && !piece.hasFailed
