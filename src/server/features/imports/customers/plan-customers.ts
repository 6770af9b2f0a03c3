import { groupBy } from '@shared/iterables'
import { recordKey } from '@shared/search-key'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { updateCustomer } from '@server/features/customers/customers'
import {
  archivedNotice,
  changedFields,
  type ImportPlan,
  outcomeOf,
  type Remark,
} from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import { mergeCustomer } from './merge-customer'
import type { CustomerDraft } from './read-customers'

/** A customer is found by number; without one that is known, by name. */
export async function planCustomers(db: Db, drafts: CustomerDraft[]): Promise<ImportPlan> {
  const customers = await db.selectFrom('customers').selectAll().execute()
  const byNumber = groupBy(customers, (customer) => nameKey(customer.unique_id ?? ''))
  const byName = groupBy(customers, (customer) => nameKey(customer.name))
  const problems: Remark[] = []
  const takenIn = new Map<number, number>()
  const numbered = new Set(
    drafts.flatMap(({ values }) => (values.unique_id ? nameKey(values.unique_id) : [])),
  )

  function find({ row, values: { name, unique_id } }: CustomerDraft): Row<'customers'> | undefined {
    const namesakes = (byName.get(nameKey(name)) ?? []).filter(
      (it) => !it.unique_id || (!unique_id && !numbered.has(nameKey(it.unique_id))),
    )
    const current = namesakes.filter((it) => !it.archived_at)
    const [known, another] =
      (unique_id && byNumber.get(nameKey(unique_id))) || (current.length > 0 ? current : namesakes.slice(-1))
    if (!known) return undefined
    const other = takenIn.get(known.id)
    const refuse = (key: string): number =>
      problems.push({ key, row, field: 'name', values: { value: name, other: other ?? 0 } })
    if (another) refuse('imports:cell.ambiguous_name')
    else if (other) refuse('imports:cell.repeated')
    takenIn.set(known.id, row)
    return known
  }

  const found = drafts.map((draft) => ({ draft, known: find(draft) }))
  const archived = found.filter(({ known }) => known?.archived_at)
  const plans = found
    .filter(({ known }) => !known?.archived_at)
    .map(({ draft, known }) => {
      const values = mergeCustomer(known, draft)
      const before = known && { ...known, event_types: JSON.parse(known.event_types) }
      return { row: draft.row, known, values, fields: before ? changedFields(before, values) : [] }
    })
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
    ...outcomeOf(drafts, plans, archived.length),
    newPlaces: [],
    problems,
    notices: archived.map(({ draft }) => archivedNotice(draft.row, draft.values.name)),
    async apply(tx, onProgress) {
      let done = 0
      await inBatches(plans, async (batch) => {
        const added = batch
          .filter((plan) => !plan.known)
          .map(({ values: { address = '', contact = '', support = '', event_types = [], ...values } }) => {
            return {
              ...values,
              address,
              contact,
              support,
              event_types: JSON.stringify(event_types),
              search: recordKey(values.name, values.unique_id),
            }
          })
        if (added.length) await tx.db.insertInto('customers').values(added).execute()
        for (const { known, values } of batch) if (known) await updateCustomer(tx, known.id, values)
        onProgress((done += batch.length) / plans.length)
      })
      tx.touch('customers')
    },
  }
}
