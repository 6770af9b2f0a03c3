import type { Generated } from 'kysely'
import type { Role } from '@shared/roles'
import type { Flag, Instant, JsonText, RecordColumns } from './columns'

export interface AccountTables {
  customers: RecordColumns & {
    name: string
    unique_id: string | null
    address: Generated<string>
    contact: Generated<string>
    support: Generated<string>
    event_types: Generated<JsonText>
    /** The one that its events usually leave from. */
    warehouse_id: number | null
  }
  users: RecordColumns & {
    email: string
    email_key: string
    firstname: string
    lastname: string
    role: Role
    customer_id: number | null
    password_hash: string | null
    avatar: string | null
    is_verified: Generated<Flag>
    is_desk_only: Generated<Flag>
    sees_money: Generated<Flag>
    is_locked: Generated<Flag>
    wants_tutorial: Generated<Flag>
    last_login: Instant | null
    /** Set while two-step sign-in is on. */
    totp_secret: string | null
    /** A secret that waits for its first code. */
    totp_offered: string | null
    /** The 30-second step of the last code; only later ones count. */
    totp_used_step: Generated<number>
    recovery_hashes: Generated<JsonText>
  }
  tokens: {
    hash: string
    user_id: number
    impersonator_id: number | null
    /** The highest role that this token grants, whatever the user's own. */
    role_cap: Role | null
    /** The enrolled station at which a badge obtained it. */
    station_id: number | null
    /** The token that this one was refreshed from, until this one is first used. */
    predecessor_hash: string | null
    issued_at: Instant
  }
  api_keys: RecordColumns & { name: string; role: Role; hash: string; created_at: Instant }
}
