import type { ImportField } from '@shared/imports/fields'
import { nameKey } from '../pipeline/name-key'
import type { RowReader } from '../pipeline/row-reader'

export interface CustomerDraft {
  row: number
  values: { name: string; unique_id?: string; address?: string; contact?: string; support?: string }
  eventTypes: string[]
}

const EVENT_TYPES = 100

const joined = (parts: (string | undefined)[], glue: string): string | undefined =>
  parts.filter(Boolean).join(glue) || undefined

export function readCustomers(reader: RowReader<ImportField<'customers'>>): CustomerDraft[] {
  reader.requireColumn('name')
  const drafts: CustomerDraft[] = []
  const seenIn = new Map<string, number>()
  for (const row of reader.rows()) {
    const name = reader.required(row, 'name')
    const uniqueId = reader.code(row, 'unique_id')
    const town = joined([reader.line(row, 'postcode'), reader.line(row, 'city')], ' ')
    const address = joined([reader.text(row, 'address'), reader.line(row, 'street'), town], '\n')
    const contact = joined(
      [reader.text(row, 'contact'), reader.line(row, 'email'), reader.line(row, 'phone')],
      '\n',
    )
    if (!name) continue

    const key = uniqueId ? `id ${nameKey(uniqueId)}` : `name ${nameKey(name)}`
    const other = seenIn.get(key)
    if (other) reader.refuse(row, uniqueId ? 'unique_id' : 'name', 'imports:cell.repeated', { other })
    else seenIn.set(key, row.number)
    const eventTypes = reader.list(row, 'event_types')
    if (eventTypes.length > EVENT_TYPES)
      reader.refuse(row, 'event_types', 'imports:cell.too_many', { max: EVENT_TYPES })
    const support = reader.text(row, 'support')
    drafts.push({
      row: row.number,
      values: { name, unique_id: uniqueId, address, contact, support },
      eventTypes,
    })
  }
  return drafts
}
