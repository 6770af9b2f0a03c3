import { groupBy, indexBy } from '@shared/iterables'
import { placeKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { updateRecord, type Row } from '@server/base/db/records'
import { emailKey, fullName, userSearchKey } from '@server/features/accounts/users/identity'
import { insertUser } from '@server/features/accounts/users/insert-user'
import { CodeClaims } from '../pipeline/code-claims'
import {
  archivedNotice,
  changedFields,
  type ImportPlan,
  outcomeOf,
  type Remark,
} from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import type { UserDraft } from './read-users'

interface UserPlan {
  draft: UserDraft
  known: Row<'users'> | undefined
  values: { firstname: string; lastname: string; customer_id: number | undefined }
}

/** A user is found by e-mail, and a temp by code or name. The rights of one who exists are never changed by a file. */
export async function planUsers(db: Db, drafts: UserDraft[]): Promise<ImportPlan> {
  const users = indexBy(await db.selectFrom('users').selectAll().execute(), (user) => user.email_key)
  const everyCustomer = await db
    .selectFrom('customers')
    .select(['id', 'name', 'unique_id', 'archived_at'])
    .execute()
  const customers = everyCustomer.filter((customer) => !customer.archived_at)
  const customersByNumber = groupBy(customers, (customer) => nameKey(customer.unique_id ?? ''))
  const customersByName = groupBy(customers, (customer) => nameKey(customer.name))
  const customersById = indexBy(everyCustomer, (customer) => customer.id)
  const codes = await CodeClaims.load(
    db,
    drafts.map((draft) => draft.code),
  )
  const problems: Remark[] = []
  const notices: Remark[] = []

  function customerIdOf(
    { row, customer: value }: UserDraft,
    user: Row<'users'> | undefined,
  ): number | undefined {
    if (!value) return undefined
    const own = customersById.get(user?.customer_id ?? 0)
    if (own && [own.name, own.unique_id].some((text) => nameKey(text ?? '') === nameKey(value))) return own.id
    const [known, another] =
      customersByNumber.get(nameKey(value)) ?? customersByName.get(nameKey(value)) ?? []
    const key = known ? 'imports:cell.ambiguous_name' : 'imports:cell.unknown_customer'
    if (!known || another) problems.push({ key, row, field: 'customer', values: { value } })
    return known?.id
  }

  function nameOf(
    draft: UserDraft,
    known: Row<'users'> | undefined,
  ): Pick<UserDraft, 'firstname' | 'lastname'> {
    if (!draft.fullName) return draft
    if (known && nameKey(fullName(known)) === nameKey(draft.fullName)) return known
    const [, last, first] = /^(.+), *(.+)$/.exec(draft.fullName) ?? []
    const words = draft.fullName.split(' ')
    const lastname = last ?? (words.length > 1 ? words.pop() : '') ?? ''
    const values = { firstname: first ?? words.join(' '), lastname }
    notices.push({ key: 'imports:notice.name_split', row: draft.row, field: 'name', values })
    return values
  }

  const temps = [...users.values()].filter((user) => !user.email)
  function knownAs({ email, code, ...draft }: UserDraft): Row<'users'> | undefined {
    if (email) return users.get(emailKey(email))
    const name = nameKey(
      draft.fullName ?? fullName({ firstname: draft.firstname ?? '', lastname: draft.lastname ?? '' }),
    )
    return temps.find((temp) =>
      code ? codes.ownerOf(code)?.place === placeKey('User', temp.id) : nameKey(fullName(temp)) === name,
    )
  }

  function planUser(draft: UserDraft): UserPlan {
    const { row, email, role, code } = draft
    const known = knownAs(draft)
    if (!known && !email) notices.push({ key: 'imports:notice.no_email', row, field: 'email' })
    const { firstname = known?.firstname ?? '', lastname = known?.lastname ?? '' } = nameOf(draft, known)
    if (known && role && role !== known.role)
      notices.push({ key: 'imports:notice.role_kept', row, field: 'role' })
    if (known && code && codes.ownerOf(code)?.place !== placeKey('User', known.id)) {
      notices.push({ key: 'imports:notice.code_kept', row, field: 'code' })
    }
    if (!known && code) codes.claim(code, row, 'code', () => false)
    if (!known && !firstname) problems.push({ key: 'imports:cell.required', row, field: 'firstname' })
    return { draft, known, values: { firstname, lastname, customer_id: customerIdOf(draft, known) } }
  }

  const readable = ({ firstname, lastname, customer_id }: UserPlan['values'] | Row<'users'>): object => ({
    firstname,
    lastname,
    customer: customersById.get(customer_id ?? 0)?.name,
  })
  const isArchived = (draft: UserDraft): boolean => Boolean(knownAs(draft)?.archived_at)
  const archived = drafts.filter(isArchived)
  const plans = drafts
    .filter((draft) => !isArchived(draft))
    .map(planUser)
    .map((plan) => ({
      ...plan,
      fields: plan.known ? changedFields(readable(plan.known), readable(plan.values)) : [],
    }))
    .filter(({ known, fields }) => !known || fields.length > 0)
  return {
    changes: plans.map(({ draft, known, values, fields }) => ({
      row: draft.row,
      action: known ? 'update' : 'create',
      name: fullName(values),
      code: draft.email,
      fields,
      pieces: 0,
    })),
    ...outcomeOf(drafts, plans, archived.length),
    newPlaces: [],
    problems: [...problems, ...codes.problems],
    notices: [
      ...archived.map((it) => archivedNotice(it.row, it.email || (it.fullName ?? it.firstname ?? ''))),
      ...notices,
    ],
    async apply(tx, onProgress) {
      let done = 0
      await inBatches(plans, async (batch) => {
        for (const plan of batch) await writeUser(tx, plan)
        onProgress((done += batch.length) / plans.length)
      })
    },
  }
}

async function writeUser(
  tx: Tx,
  { draft: { email, role = 'user', code }, known, values }: UserPlan,
): Promise<void> {
  if (!known) return void (await insertUser(tx, { ...values, email, role, code, password_hash: null }))
  await updateRecord(tx, 'users', known.id, {
    ...values,
    search: userSearchKey({ ...values, email: known.email }),
  })
  tx.touch('users')
  tx.touch('places', placeKey('User', known.id))
}
