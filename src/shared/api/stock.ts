import { z } from 'zod'
import { LIMITS } from '../limits'
import { MOVE_REASONS } from '../stock/moves'
import { CONDITIONS } from '../stock/places'
import { article, articleRef } from './catalog'
import {
  amount,
  code,
  fromPlace,
  id,
  isoInstant,
  listQuery,
  moved,
  namedRef,
  optionalFromPlace,
  pageOf,
  placeRef,
  placeTypeField,
  queryFlag,
  queryId,
  text,
  toPlace,
  warned,
} from './fields'
import { defineRoutes } from './route'

const condition = z.enum(CONDITIONS)

/** A coded piece that has left the firm has no place and the amount 0. */
export const entity = z
  .object({
    id,
    article_id: id,
    article: articleRef,
    code: z.object({ code: z.string() }).nullable(),
    serial_number: z.string().nullable(),
    /** For a coded piece that is hired. A customer gets null. */
    subhire_id: id.nullable(),
    supplier: namedRef.nullable(),
    amount: z.int(),
    condition,
    packable_type: placeTypeField.nullable(),
    packable_id: id.nullable(),
    packable: placeRef.nullable(),
    holder_type: placeTypeField.nullable(),
    holder: placeRef.nullable(),
    /** From the holder down to its own place. */
    path: z.array(placeRef),
  })
  .meta({ id: 'Entity' })
export type Entity = z.output<typeof entity>

export const move = z
  .object({
    id,
    reason: z.enum(MOVE_REASONS),
    article: articleRef.nullable(),
    entity_id: id.nullable(),
    entity_code: z.string().nullable(),
    /** Set when a container moved. In the history of an article or piece, that is the case it was in. */
    container: placeRef.nullable(),
    amount: z.int(),
    from: placeRef.nullable(),
    to: placeRef.nullable(),
    from_condition: condition,
    to_condition: condition,
    note: z.string().nullable(),
    undoes_id: id.nullable(),
    /** Set where the end outside the firm is a supplier. */
    subhire_id: id.nullable(),
    supplier: namedRef.nullable(),
    user: namedRef.nullable(),
    /** The impersonating admin, or whoever's sign-in sent a queued scan. */
    via_user: namedRef.nullable(),
    api_key: namedRef.nullable(),
    station_name: z.string().nullable(),
    request_key: z.string().nullable(),
    happened_at: isoInstant,
    recorded_at: isoInstant,
  })
  .meta({ id: 'Move' })
export type Move = z.output<typeof move>

const inPlace = { packable_type: placeTypeField.optional(), packable_id: queryId.optional() }

const stockQuery = listQuery.extend({
  article_id: queryId.optional(),
  ...inPlace,
  /** Also what is in the containers inside that place. */
  deep: queryFlag.optional(),
  holder_type: placeTypeField.optional(),
  condition: condition.optional(),
  coded: queryFlag.optional(),
  /** Any part of it. */
  serial_number: text(LIMITS.nameLength).optional(),
})
export type StockQuery = z.output<typeof stockQuery>

const moveQuery = listQuery.extend({
  article_id: queryId.optional(),
  entity_id: queryId.optional(),
  ...inPlace,
})
export type MoveQuery = z.output<typeof moveQuery>

const receipt = z.object({
  ...toPlace,
  /** Alone, uncoded pieces; with `first_code` or `generate_codes`, that many coded ones. */
  amount: amount.optional(),
  codes: z.array(code).min(1).max(LIMITS.codesPerRequest).optional(),
  first_code: code.optional(),
  generate_codes: z.boolean().optional(),
  note: text().optional(),
})
export type Receipt = z.output<typeof receipt>

const takenPieces = z.object({
  article_id: id.nullish(),
  entity_id: id.nullish(),
  ...optionalFromPlace,
  amount: amount.default(1),
  note: text().optional(),
})
export type TakenPieces = z.output<typeof takenPieces>

/** For missing uncoded pieces: the event that lost them, 0 for none. Left out, the oldest loss ends. */
const foundFor = { lost_on_event_id: id.or(z.literal(0)).optional() }

const codeOwner = {
  article_id: id.optional(),
  entity_id: id.optional(),
  packable_type: placeTypeField.optional(),
  packable_id: id.optional(),
}

const searchAnswer = z.object({
  article: article.optional(),
  article_entity: entity.optional(),
  packable: placeRef.optional(),
  packable_type: placeTypeField.optional(),
})
export type SearchAnswer = z.output<typeof searchAnswer>

export const stockRoutes = defineRoutes({
  'GET stock': {
    summary: 'List entities; a customer gets only what they hold',
    access: 'user',
    query: stockQuery,
    response: pageOf(entity),
  },
  'GET stock/{id}': { summary: 'One entity', access: 'staff', response: entity },
  'PUT stock/{id}': {
    summary: "Change a coded piece's label or serial number",
    access: 'admin',
    body: z.object({ code: code.optional(), serial_number: text(200).nullish() }),
    response: entity.extend(warned),
  },
  'POST articles/{id}/stock': {
    summary: 'Receive pieces',
    access: 'staff',
    idempotent: true,
    body: receipt,
    response: z.object({ article_entities: z.array(entity), ...warned }),
  },
  'POST articles/{id}/number': {
    summary:
      'Turn uncoded pieces in one place into coded ones, numbered from `first_code` or with generated codes',
    access: 'staff',
    idempotent: true,
    body: z.object({ ...fromPlace, amount: amount.max(LIMITS.codesPerRequest), first_code: code.optional() }),
    response: z.object({ article_entities: z.array(entity), ...warned }),
  },
  'POST move': {
    summary: 'Move pieces',
    access: 'staff',
    idempotent: true,
    body: takenPieces.extend({ ...toPlace, ...foundFor }),
    response: moved,
  },
  'POST write-offs': {
    summary: 'Book pieces out of the firm',
    access: 'admin',
    idempotent: true,
    body: takenPieces.extend({ reason: z.enum(['write_off', 'sale', 'correction']).default('write_off') }),
    response: moved,
  },
  'GET moves': {
    summary: 'The ledger, newest first',
    access: 'staff',
    query: moveQuery,
    response: pageOf(move),
  },
  'POST moves/{id}/undo': {
    summary: 'Cancel a move by its reverse',
    access: 'staff',
    idempotent: true,
    response: moved,
  },

  'POST search': {
    summary: 'What a code stands for; for a customer, always nothing',
    access: 'user',
    body: z.object({ string: z.string().max(LIMITS.scanLength) }),
    response: searchAnswer,
  },
  'GET codes': {
    summary: 'All codes of one article, piece or place',
    access: 'staff',
    query: z.object({ article_id: queryId.optional(), entity_id: queryId.optional(), ...inPlace }),
    response: z.object({ data: z.array(z.object({ code: z.string(), is_primary: z.boolean() })) }),
  },
  'POST codes': {
    summary: 'Give an article, piece or place a further code',
    access: 'staff',
    idempotent: true,
    body: z.object({ code, ...codeOwner }),
    response: z.object({ code: z.string(), ...warned }),
  },
  'DELETE codes': {
    summary: 'Take a further code away',
    access: 'admin',
    query: z.object({ code }),
    response: z.object({}),
  },
})
