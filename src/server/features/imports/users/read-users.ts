import { email as emailField } from '@shared/api/fields'
import type { ImportField } from '@shared/imports/fields'
import type { Role } from '@shared/roles'
import { nameKey } from '../pipeline/name-key'
import type { RowReader } from '../pipeline/row-reader'

export interface UserDraft {
  row: number
  email: string
  firstname?: string
  lastname?: string
  role?: Role
  /** A customer's number or name. */
  customer?: string
  code?: string
}

const ROLE_WORDS: Record<Role, string[]> = {
  admin: ['admin', 'administrator', 'administratorin'],
  staff: ['staff', 'crew', 'mitarbeiter', 'mitarbeiterin'],
  user: ['user', 'standard', 'benutzer', 'kunde', 'kundin', 'customer'],
}
const ROLES = new Map(
  Object.entries(ROLE_WORDS).flatMap(([role, words]) => words.map((it) => [it, role as Role])),
)

export function readUsers(reader: RowReader<ImportField<'users'>>): UserDraft[] {
  reader.requireColumn('email')
  const drafts: UserDraft[] = []
  const seenIn = new Map<string, number>()
  for (const row of reader.rows()) {
    const email = reader.required(row, 'email')
    const details = {
      firstname: reader.line(row, 'firstname'),
      lastname: reader.line(row, 'lastname'),
      role: reader.choice(row, 'role', ROLES, 'imports:cell.not_a_role'),
      customer: reader.line(row, 'customer'),
      code: reader.code(row, 'code'),
    }
    if (!email) continue
    const other = seenIn.get(nameKey(email))
    if (other) reader.refuse(row, 'email', 'imports:cell.repeated', { other })
    else if (!emailField.safeParse(email).success) reader.refuse(row, 'email', 'imports:cell.not_an_email')
    else drafts.push({ row: row.number, email, ...details })
    if (!other) seenIn.set(nameKey(email), row.number)
  }
  return drafts
}
