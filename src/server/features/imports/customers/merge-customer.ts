import type { Row } from '@server/base/db/records'
import { nameKey } from '../pipeline/name-key'
import type { CustomerDraft } from './read-customers'

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim())

/** A list with fewer columns than the record says nothing new. */
function isPartOf(stored: string, given: string): boolean {
  const partsOf = (text: string): string[] => text.split(/[,\n]/).map(nameKey).filter(Boolean)
  return partsOf(given).every((part) => partsOf(stored).includes(part))
}

function kindOf(line: string): 'email' | 'phone' | 'person' {
  return line.includes('@') ? 'email' : /\d[\d\s/()-]{4,}/.test(line) ? 'phone' : 'person'
}

/** Person, e-mail and phone share one text, and a file replaces only those of them that it has. */
function mergeContact(stored: string, given: string): string {
  const kinds = linesOf(given).map(kindOf)
  const lines = [...linesOf(stored).filter((line) => !kinds.includes(kindOf(line))), ...linesOf(given)]
  return (['person', 'email', 'phone'] as const)
    .flatMap((kind) => lines.filter((line) => kindOf(line) === kind))
    .join('\n')
}

/** What a customer is after the import. Whatever the file leaves out stays. */
export function mergeCustomer(
  known: Row<'customers'> | undefined,
  { values, eventTypes }: CustomerDraft,
): CustomerDraft['values'] & { event_types?: string[] } {
  if (!known) return { ...values, event_types: eventTypes }
  const { address, contact } = values
  const types: string[] = JSON.parse(known.event_types)
  const newTypes = eventTypes.filter((type) => !types.some((own) => isPartOf(own, type)))
  return {
    ...values,
    address: address && !isPartOf(known.address, address) ? address : undefined,
    contact: contact && !isPartOf(known.contact, contact) ? mergeContact(known.contact, contact) : undefined,
    event_types: newTypes.length > 0 ? [...types, ...newTypes] : undefined,
  }
}
