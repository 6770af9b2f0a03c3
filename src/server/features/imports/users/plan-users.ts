import { groupBy, indexBy } from '@shared/iterables'
import { placeKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { updateRecord, type Row } from '@server/base/db/records'
import { emailKey, fullName, userSearchKey } from '@server/features/accounts/users/identity'
import { insertUser } from '@server/features/accounts/users/insert-user'
import { CodeClaims } from '../pipeline/code-claims'
import { changedFields, type Remark, type ImportPlan } from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import type { UserDraft } from './read-users'

interface UserPlan {
  draft: UserDraft
  known: Row<'users'> | undefined
  values: { firstname: string; lastname: string; customer_id: number | undefined }
}

/** A user is found by e-mail. The rights of one who exists are never changed by a file. */
export async function planUsers(db: Db, drafts: UserDraft[]): Promise<ImportPlan> {
  const users = indexBy(await db.selectFrom('users').selectAll().execute(), (user) => user.email_key)
  const customers = await db
    .selectFrom('customers')
    .select(['id', 'name', 'unique_id'])
    .where('archived_at', 'is', null)
    .execute()
  const customersByNumber = groupBy(customers, (customer) => nameKey(customer.unique_id ?? ''))
  const customersByName = groupBy(customers, (customer) => nameKey(customer.name))
  const customersById = indexBy(customers, (customer) => customer.id)
  const codes = await CodeClaims.load(
    db,
    drafts.map((draft) => draft.code),
  )
  const problems: Remark[] = []
  const notices: Remark[] = []

  function customerIdOf({ row, customer: value }: UserDraft): number | undefined {
    if (!value) return undefined
    const [known, another] =
      customersByNumber.get(nameKey(value)) ?? customersByName.get(nameKey(value)) ?? []
    const key = known ? 'imports:cell.ambiguous_name' : 'imports:cell.unknown_customer'
    if (!known || another) problems.push({ key, row, field: 'customer', values: { value } })
    return known?.id
  }

  function planUser(draft: UserDraft): UserPlan {
    const { row, email, role, code } = draft
    const known = users.get(emailKey(email))
    const { firstname = known?.firstname ?? '', lastname = known?.lastname ?? '' } = draft
    if (known?.archived_at)
      problems.push({ key: 'imports:cell.archived', row, field: 'email', values: { value: email } })
    if (known && role && role !== known.role)
      notices.push({ key: 'imports:notice.role_kept', row, field: 'role' })
    if (known && code && codes.ownerOf(code)?.place !== placeKey('User', known.id)) {
      notices.push({ key: 'imports:notice.code_kept', row, field: 'code' })
    }
    if (!known && code) codes.claim(code, row, 'code', () => false)
    if (!known && !firstname) problems.push({ key: 'imports:cell.required', row, field: 'firstname' })
    if (!known && !lastname) problems.push({ key: 'imports:cell.required', row, field: 'lastname' })
    return { draft, known, values: { firstname, lastname, customer_id: customerIdOf(draft) } }
  }

  const readable = ({ firstname, lastname, customer_id }: UserPlan['values'] | Row<'users'>): object => ({
    firstname,
    lastname,
    customer: customersById.get(customer_id ?? 0)?.name,
  })
  const plans = drafts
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
    unchanged: drafts.length - plans.length,
    newPlaces: [],
    problems: [...problems, ...codes.problems],
    notices,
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
