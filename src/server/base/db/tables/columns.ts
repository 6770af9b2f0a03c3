import type { Generated } from 'kysely'

/** SQLite has no booleans, so both databases store 0 or 1. */
export type Flag = 0 | 1
/** Milliseconds since 1970. */
export type Instant = number
/** JSON kept as text, which both databases return alike. */
export type JsonText = string

/** What every table has whose rows people list, edit and archive. */
export interface RecordColumns {
  id: Generated<number>
  /** From `searchKey`, starting with the name, so that it also sorts by name. */
  search: string
  archived_at: Instant | null
  version: Generated<number>
}

export function flag(value: boolean): Flag
export function flag(value: boolean | undefined): Flag | undefined
export function flag(value: boolean | undefined): Flag | undefined {
  if (value === undefined) return undefined
  return value ? 1 : 0
}

export function optionalJson(value: unknown): JsonText | undefined {
  return value === undefined ? undefined : JSON.stringify(value)
}

export function iso(instant: Instant): string
export function iso(instant: Instant | null): string | null
export function iso(instant: Instant | null): string | null {
  return instant === null ? null : new Date(instant).toISOString()
}

/** Who really sent a request, where that is not the user on record. */
export interface SenderColumns {
  via_user_id: number | null
  api_key_id: number | null
}
