import { email as emailField } from '@shared/api/fields'
import type { ImportField } from '@shared/imports/fields'
import type { Role } from '@shared/roles'
import type { Row } from '@server/base/spreadsheets/table'
import { nameKey } from '../pipeline/name-key'
import type { RowReader } from '../pipeline/row-reader'

type UserReader = RowReader<ImportField<'users'>>

export interface UserDraft {
  row: number
  /** Empty for a temp. */
  email: string
  firstname?: string
  lastname?: string
  /** Both in one cell. */
  fullName?: string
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

/** Beside a first name, a column that is just called Name holds the last. */
function readName(reader: UserReader, row: Row): Pick<UserDraft, 'firstname' | 'lastname' | 'fullName'> {
  const [firstname, lastname, name] = (['firstname', 'lastname', 'name'] as const).map((it) =>
    reader.line(row, it),
  )
  return reader.has('firstname') ? { firstname, lastname: lastname ?? name } : { lastname, fullName: name }
}

export function readUsers(reader: UserReader): UserDraft[] {
  reader.requireColumn('email')
  const drafts: UserDraft[] = []
  const seenIn = new Map<string, number>()
  for (const row of reader.rows()) {
    const details = {
      ...readName(reader, row),
      role: reader.choice(row, 'role', ROLES, 'imports:cell.not_a_role'),
      customer: reader.line(row, 'customer'),
      code: reader.code(row, 'code'),
    }
    const email = details.role === 'staff' ? reader.line(row, 'email') : reader.required(row, 'email')
    if (!email && details.role === 'staff') drafts.push({ row: row.number, email: '', ...details })
    if (!email) continue
    const other = seenIn.get(nameKey(email))
    if (other) reader.refuse(row, 'email', 'imports:cell.repeated', { other })
    else if (!emailField.safeParse(email).success) reader.refuse(row, 'email', 'imports:cell.not_an_email')
    else drafts.push({ row: row.number, email, ...details })
    if (!other) seenIn.set(nameKey(email), row.number)
  }
  return drafts
}
