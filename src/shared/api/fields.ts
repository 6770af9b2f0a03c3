// The building blocks of every schema. A custom message is a key of the server's locale files.
import { z } from 'zod'
import { EMAIL } from '../email'
import { TRIP_CODE } from '../codes/trip-codes'
import { LIMITS } from '../limits'
import { PLACE_TYPES, type PlaceKey } from '../stock/places'

export const id = z.int().positive()
export const amount = z.int().positive().max(LIMITS.amount)
export const placeTypeField = z.enum(PLACE_TYPES)
export const placeKeyField = z
  .string()
  .regex(/^(Warehouse|Container|Event|User):\d{1,15}$/) as unknown as z.ZodType<PlaceKey, PlaceKey>

/** PostgreSQL cannot store NUL, so neither database is given one. */
export function text(maxLength: number = LIMITS.textLength): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength)
    .refine((value) => !value.includes('\0'), 'fields:control_character')
}

export const name = text(LIMITS.nameLength).min(1)
export const code = text(LIMITS.codeLength).min(1)
/** A code as a scanner delivered it. */
export const scannedCode = text(LIMITS.scanLength).min(1)
/** An `Idempotency-Key`, or any other unique text by which a caller names what it sent. */
export const callerKey = text(200).min(1)
export const email = z
  .string()
  .trim()
  .max(EMAIL.maxLength)
  .pipe(z.email({ pattern: EMAIL.pattern }))
export const password = z.string().min(LIMITS.passwordMinLength).max(LIMITS.passwordMaxLength)

/** Empty text means "none", as a cleared form field sends it. */
export const optionalCode = text(LIMITS.codeLength)
  .transform((value) => value || null)
  .nullish()

/** ISO 8601 allows a time without seconds, and an offset's unescaped plus arrives in a query as a space. */
function completeInstant(value: string): string {
  if (typeof value !== 'string') return value
  return value.replace(/ (?=\d\d:\d\d$)/, '+').replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00')
}

/** ISO 8601 with an offset on the wire; milliseconds once parsed. */
export const instant = z
  .preprocess(completeInstant, z.iso.datetime({ offset: true }))
  .transform((value) => Date.parse(value))
/** When a device says that something was done. A clock that shows a year before 2020 was reset, and says nothing. */
export const deviceInstant = instant.transform((at) => (at < Date.UTC(2020, 0) ? undefined : at))
export const isoInstant = z.string().meta({ format: 'date-time' })
export const day = z.iso.date()

/** One end of a period in a query. A date stays text: only the server knows when that day begins for the firm. */
export const instantOrDay = z
  .string()
  .transform((value) => day.safeParse(value).data ?? instant.safeParse(value).data ?? NaN)
  .refine((value) => !Number.isNaN(value), 'fields:instant_or_day')
  .meta({ description: "An instant with an offset, or a date for its midnight in the firm's time zone" })

/** In a `PUT`, the version that the caller last saw. */
export const versioned = { version: z.int().optional() }

export const queryId = z.coerce.number<number>().int().positive()
export const queryFlag = z.union([z.boolean(), z.stringbool()])

/** In a query, one value or several joined by commas. */
export function queryList<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[], string | number> {
  return z.preprocess((value: string | number) => String(value).split(','), z.array(item).max(LIMITS.perPage))
}

/** `sort` names a column, with a leading minus for descending. */
export const listQuery = z.object({
  q: text(LIMITS.nameLength).optional(),
  sort: z.string().max(50).optional(),
  page: z.coerce.number<number>().int().positive().max(1_000_000).default(1),
  per_page: z.coerce.number<number>().int().positive().max(LIMITS.perPage).default(50),
})
export type ListQuery = z.output<typeof listQuery>

/** For lists of records that can be archived; `archived=1` lists those instead of the current ones. */
export const archivableQuery = listQuery.extend({ archived: queryFlag.optional() })

export interface Page<Item> {
  data: Item[]
  meta: { total: number; page: number; per_page: number }
}

export function pageOf<Item extends z.ZodType>(item: Item): z.ZodType<Page<z.output<Item>>> {
  return z.object({
    data: z.array(item),
    meta: z.object({ total: z.int(), page: z.int(), per_page: z.int() }),
  })
}

/** `message` is a key that the client shows as a success toast. */
export const acknowledgement = z.object({ message: z.string() })

/** The answer of a call that books: the moves that it has added to the ledger. */
export const moved = z.object({ move_ids: z.array(id) })

export const errorBody = z.object({
  error: z.string(),
  msg: z.string(),
  errors: z.record(z.string(), z.array(z.string())).optional(),
})
export type ErrorBody = z.output<typeof errorBody>

export const placeRef = z
  .object({
    type: placeTypeField,
    id,
    /** A container's name is its own if it has one, else that of its type. */
    name: z.string(),
    code: z.string().nullable(),
    is_shelf: z.boolean(),
    icon: z.string().nullable(),
  })
  .meta({ id: 'Place' })
export type PlaceRef = z.output<typeof placeRef>

export const toPlace = { to_packable_type: placeTypeField, to_packable_id: id }
export const fromPlace = { from_packable_type: placeTypeField, from_packable_id: id }

export const optionalToPlace = { to_packable_type: placeTypeField.nullish(), to_packable_id: id.nullish() }
export const optionalFromPlace = {
  from_packable_type: placeTypeField.nullish(),
  from_packable_id: id.nullish(),
}

/** What every record that can be edited and archived carries. */
export const recordFields = { id, archived: z.boolean(), version: z.int() }
/** What a `PUT` may carry beside the record's own fields. */
export const updateFields = { ...versioned, archived: z.boolean().optional() }
export const namedRef = z.object({ id, name: z.string() })

/** Who sent a request in another's name, or the API key that it came with. */
export const sender = { via_user: namedRef.nullable(), api_key: namedRef.nullable() }
export type Sender = z.output<z.ZodObject<typeof sender>>

/** The name of an upload. */
export const picture = text(LIMITS.nameLength)
  .transform((value) => value || null)
  .nullish()
/** Centimetres or kilograms. */
export const measure = z.number().min(0).max(1_000_000).nullish()
/** A sentence for the person who saved: it worked, but they should know this. */
export const warned = { warning: z.string().optional() }

/** So many uncoded pieces of an article are one event's affair. */
export const eventShare = z.object({ article_id: id, event_id: id, amount })
export type EventShare = z.output<typeof eventShare>

export const tripCode = z.string().regex(TRIP_CODE)

/** Amounts under the keys `Container:7` for a case, `piece 12`, and `lot 3 Event:5` for an article's uncoded pieces in a place. */
export const things = z.record(z.string(), z.int())
