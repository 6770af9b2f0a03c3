// How the desk names places and gear.
import i18next from 'i18next'
import type { PlaceRef } from '@shared/api/fields'
import type { EventState, PlaceState, TripState } from '@shared/api/replica'
import type { TripFigures } from '@shared/api/scans'
import { byArticle, type Amount } from '@shared/care/case-report'
import type { Subject } from '@shared/scans/plan'
import { isAway, placeRefOf } from '@shared/stock-view/place-tree'
import type { PlaceKey } from '@shared/stock/places'
import { readThingKey, type Cargo } from '@shared/stock/things'
import { outermost } from '@shared/trips/loading'
import type { Replica } from '@renderer/station/replica'
import { placeText } from '@renderer/text/place-text'
import type { Desk } from './desk'
import type { Notice } from './desk-state'

const SHOWN_ARTICLES = 3
const SHOWN_CODES = 4
const SHOWN_CASES = 8

export function text(key: string, params?: Record<string, unknown>): string {
  return i18next.t(`desk:${key}`, params ?? {})
}

export function careText(key: string, params?: Record<string, unknown>): string {
  return i18next.t(`care:${key}`, params ?? {})
}

/** Picks a text's variant for a transfer, whose return is an arrival. */
export function kindOf(event: Pick<EventState, 'to_warehouse_id'> | undefined): { context?: 'transfer' } {
  return event?.to_warehouse_id ? { context: 'transfer' } : {}
}

export function tripText(key: string, params?: Record<string, unknown>): string {
  return i18next.t(`trips:${key}`, params ?? {})
}

export const tripName = ({ name, kind }: Pick<TripState, 'name' | 'kind'>): string =>
  name || tripText(`kind.${kind}`)

/** Such as "11 of 12 cases, 2,340 of 2,600 kg". */
export function figuresText(figures: TripFigures): string {
  const count = tripText(figures.of_cases > 0 ? 'figures.cases' : 'figures.pieces', figures)
  const [weight, { payload }] = [Math.ceil(figures.weight), figures]
  return `${count}, ${tripText(payload === null ? 'figures.weight' : 'figures.ofPayload', { weight, payload })}`
}

/** As short as a person at the desk needs it. */
export function shortName(place: PlaceRef | null): string {
  return (place?.type === 'Container' ? place.code : place?.name) ?? ''
}

export const nameOf = (place: PlaceState): string => placeText(placeRefOf(place))

export function nameAt(stock: Replica | null, key: PlaceKey | null): string {
  const place = key && stock?.places.get(key)
  return place ? nameOf(place) : ''
}

/** An event or a person by name; a warehouse stands for what went missing there. */
export function debtorName({ stock }: Desk, holder: PlaceKey): string {
  return isAway(holder) ? nameAt(stock, holder) : text('whose.nobody')
}

/** A piece with its code, or uncoded pieces with their amount if they are several. */
export function scannedText(name: string, pieceCode: string | null, amount: number): string {
  if (pieceCode) return `${name} · ${pieceCode}`
  return amount > 1 ? `${amount} × ${name}` : name
}

/** The part of an answer that says what it is about. */
export function about(subject: Subject, amount = 1): Pick<Notice, 'subject' | 'picture' | 'articleId'> {
  if (subject.kind === 'place') return { subject: nameOf(subject.place), picture: subject.place.icon }
  const { id, name, icon } = subject.article
  const pieceCode = subject.kind === 'piece' ? subject.piece.code : null
  return { subject: scannedText(name, pieceCode, amount), picture: icon, articleId: id }
}

export function listAmounts({ stock }: Desk, amounts: Amount[]): string {
  const names = byArticle(amounts).map(
    ({ article_id, amount }) => `${amount} × ${stock.articles.get(article_id)?.name ?? ''}`,
  )
  const shown = names.slice(0, SHOWN_ARTICLES).join(', ')
  return names.length > SHOWN_ARTICLES
    ? `${shown} ${text('more', { count: names.length - SHOWN_ARTICLES })}`
    : shown
}

/** Among like pieces, only the code says which one to take out. */
export function listGear(desk: Desk, gear: (Amount & { entity_id?: number | null })[]): string {
  const codes = gear.flatMap(({ entity_id }) => desk.stock.pieces.get(entity_id ?? 0)?.code ?? [])
  if (codes.length > SHOWN_CODES) return listAmounts(desk, gear)
  const uncoded = gear.filter(({ entity_id }) => !entity_id)
  return [...codes, listAmounts(desk, uncoded)].filter(Boolean).join(', ')
}

/** Cases by their codes, and then what is loose. */
export function listCargo(desk: Desk, cargo: Cargo[]): string {
  const things = outermost(cargo).map(({ key, article_id, amount }) => ({
    article_id: article_id ?? 0,
    amount,
    ...readThingKey(key),
  }))
  const codes = things
    .flatMap((thing) => ('box' in thing ? (desk.stock.places.get(thing.box)?.code ?? []) : []))
    .sort((a, b) => a.localeCompare(b, 'de', { numeric: true }))
  const gear = things.flatMap((thing) =>
    'box' in thing ? [] : { ...thing, entity_id: 'pieceId' in thing ? thing.pieceId : null },
  )
  const more = codes.length > SHOWN_CASES && text('more', { count: codes.length - SHOWN_CASES })
  return [...codes.slice(0, SHOWN_CASES), more, listGear(desk, gear)].filter(Boolean).join(', ')
}
