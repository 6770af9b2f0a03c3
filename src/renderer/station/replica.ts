import type {
  ArticleState,
  EventState,
  PieceState,
  PlaceState,
  ReplicaIds,
  ReplicaRecords,
} from '@shared/api/replica'
import { codeCandidates } from '@shared/codes/candidates'
import { foldCode } from '@shared/codes/code-text'
import { mustGet } from '@shared/iterables'
import { subjectOf } from '@shared/scans/judge-scan'
import type { Subject } from '@shared/scans/plan'
import type { CodeOwner, StockView } from '@shared/stock-view/stock-view'
import type { PlaceKey } from '@shared/stock/places'

/** Records from the server. One that the station `set`s is only its guess, until the server sends it again. */
class Records<Id, State> extends Map<Id, State> {
  readonly guessed = new Set<Id>()
  changes = 0

  override set(id: Id, state: State): this {
    this.guessed.add(id)
    this.changes++
    return super.set(id, state)
  }

  receive(id: Id, state: State): void {
    this.changes++
    super.set(id, state)
  }

  override delete(id: Id): boolean {
    this.changes++
    return super.delete(id)
  }
}

/** A station's copy of all stock, places, open events and codes. */
export class Replica implements StockView {
  readonly articles = new Records<number, ArticleState>()
  readonly pieces = new Records<number, PieceState>()
  readonly places = new Records<PlaceKey, PlaceState>()
  readonly events = new Records<number, EventState>()
  readonly #codes = new Map<string, CodeOwner>()
  /** Null for a code that has been taken back. */
  readonly #guessedCodes = new Map<string, CodeOwner | null>()
  readonly #pieceIds = new Map<number, number[]>()

  /** Goes up with each change. */
  get version(): number {
    return this.articles.changes + this.pieces.changes + this.places.changes + this.events.changes
  }

  receive({ articles = [], pieces = [], places = [], events = [] }: Partial<ReplicaRecords>): void {
    // All old codes go first, since a code may have passed from one record to another.
    const before = [
      ...articles.map(({ id }) => this.articles.get(id)),
      ...pieces.map(({ id }) => this.pieces.get(id)),
      ...places.map(({ key }) => this.places.get(key)),
    ] as ({ keys?: string[] } | undefined)[]
    for (const record of before) for (const key of record?.keys ?? []) this.#codes.delete(key)

    for (const article of articles) {
      this.articles.receive(article.id, article)
      for (const key of article.keys) this.#codes.set(key, { article_id: article.id })
    }
    for (const piece of pieces) {
      if (!this.pieces.has(piece.id)) this.#listPiece(piece.article_id, piece.id)
      this.pieces.receive(piece.id, piece)
      for (const key of piece.keys) this.#codes.set(key, { entity_id: piece.id })
    }
    for (const place of places) {
      this.places.receive(place.key, place)
      for (const key of place.keys) this.#codes.set(key, { place: place.key })
    }
    for (const event of events) this.events.receive(event.id, event)
  }

  #listPiece(articleId: number, id: number): void {
    const ids = this.#pieceIds.get(articleId)
    if (ids) ids.push(id)
    else this.#pieceIds.set(articleId, [id])
  }

  piecesOf(articleId: number): PieceState[] {
    return (this.#pieceIds.get(articleId) ?? []).flatMap((id) => this.pieces.get(id) ?? [])
  }

  ownerOf(scanned: string): CodeOwner | null {
    for (const key of codeCandidates(scanned)) {
      const owner = (this.#guessedCodes.has(key) ? this.#guessedCodes : this.#codes).get(key)
      if (owner) return owner
    }
    return null
  }

  /** The code of the one piece that has this serial number. */
  codeOfSerial(typed: string): string | undefined {
    const keys = codeCandidates(typed)
    const [piece, other] = [...this.pieces.values()].filter(
      ({ place, serial_number }) => place && serial_number && keys.includes(foldCode(serial_number)),
    )
    return other ? undefined : piece?.code
  }

  subjectOf(scanned: string): Subject | null {
    return subjectOf(this, this.ownerOf(scanned))
  }

  guessCode(code: string, owner: CodeOwner | null): void {
    this.#guessedCodes.set(foldCode(code), owner)
  }

  /** A piece that the server has yet to give an id has a negative one. */
  guessPiece(piece: Omit<PieceState, 'id'>): void {
    const id = -(this.pieces.guessed.size + 1)
    this.pieces.set(id, { ...piece, id })
    this.#listPiece(piece.article_id, id)
    this.guessCode(piece.code, { entity_id: id })
  }

  guessedIds(): ReplicaIds {
    return {
      articles: [...this.articles.guessed],
      pieces: [...this.pieces.guessed].filter((id) => id > 0),
      places: [...this.places.guessed],
      events: [...this.events.guessed],
    }
  }

  /** For when the server has sent all of `guessedIds`. */
  forgetGuesses(): void {
    for (const id of this.pieces.guessed) {
      if (id > 0) continue
      const { article_id } = mustGet(this.pieces, id)
      this.#pieceIds.set(
        article_id,
        mustGet(this.#pieceIds, article_id).filter((other) => other !== id),
      )
      this.pieces.delete(id)
    }
    for (const records of [this.articles, this.pieces, this.places, this.events]) records.guessed.clear()
    this.#guessedCodes.clear()
  }
}
