import { groupBy } from '@shared/iterables'
import { searchKey } from '@shared/search-key'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { updateCustomer } from '@server/features/customers/customers'
import { changedFields, type Remark, type ImportPlan } from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import type { CustomerDraft } from './read-customers'

/** A customer is found by number; without one that is known, by name. */
export async function planCustomers(db: Db, drafts: CustomerDraft[]): Promise<ImportPlan> {
  const customers = await db.selectFrom('customers').selectAll().execute()
  const byNumber = groupBy(customers, (customer) => nameKey(customer.unique_id ?? ''))
  const byName = groupBy(
    customers.filter((customer) => !customer.archived_at),
    (customer) => nameKey(customer.name),
  )
  const problems: Remark[] = []
  const takenIn = new Map<number, number>()
  const numbered = new Set(
    drafts.flatMap(({ values }) => (values.unique_id ? nameKey(values.unique_id) : [])),
  )

  function find({ row, values: { name, unique_id } }: CustomerDraft): Row<'customers'> | undefined {
    const namesakes = (byName.get(nameKey(name)) ?? []).filter(
      (it) => !it.unique_id || (!unique_id && !numbered.has(nameKey(it.unique_id))),
    )
    const [known, another] = (unique_id && byNumber.get(nameKey(unique_id))) || namesakes
    if (!known) return undefined
    const other = takenIn.get(known.id)
    const refuse = (key: string): number =>
      problems.push({ key, row, field: 'name', values: { value: name, other: other ?? 0 } })
    if (another) refuse('imports:cell.ambiguous_name')
    else if (other) refuse('imports:cell.repeated')
    else if (known.archived_at) refuse('imports:cell.archived')
    takenIn.set(known.id, row)
    return known
  }

  const plans = drafts
    .map((draft) => ({ ...draft, known: find(draft) }))
    .map((plan) => ({ ...plan, fields: plan.known ? changedFields(plan.known, plan.values) : [] }))
    .filter(({ known, fields }) => !known || fields.length > 0)
  return {
    changes: plans.map(({ row, values, known, fields }) => ({
      row,
      action: known ? 'update' : 'create',
      name: values.name,
      code: values.unique_id ?? known?.unique_id ?? null,
      fields,
      pieces: 0,
    })),
    unchanged: drafts.length - plans.length,
    newPlaces: [],
    problems,
    notices: [],
    async apply(tx, onProgress) {
      let done = 0
      await inBatches(plans, async (batch) => {
        const added = batch
          .filter((plan) => !plan.known)
          .map(({ values: { address = '', contact = '', support = '', ...values } }) => {
            return { ...values, address, contact, support, search: searchKey(values.name, values.unique_id) }
          })
        if (added.length) await tx.db.insertInto('customers').values(added).execute()
        for (const { known, values } of batch) if (known) await updateCustomer(tx, known.id, values)
        onProgress((done += batch.length) / plans.length)
      })
      tx.touch('customers')
    },
  }
}
