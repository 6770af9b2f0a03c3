import { z } from 'zod'
import { archivableQuery, id, name, optionalCode, pageOf, recordFields, text, updateFields } from './fields'
import { customerBilling } from './money-fields'
import { defineRoutes } from './route'

export const customer = z
  .object({
    ...recordFields,
    name: z.string(),
    unique_id: z.string().nullable(),
    address: z.string(),
    contact: z.string(),
    /** Whom this customer turns to for help. */
    support: z.string(),
    event_types: z.array(z.string()),
    /** The one that its events usually leave from. */
    warehouse_id: id.nullable(),
    ...customerBilling.shape,
  })
  .meta({ id: 'Customer' })
export type Customer = z.output<typeof customer>

const customerInput = z.object({
  name,
  unique_id: optionalCode,
  address: text().optional(),
  contact: text().optional(),
  support: text().optional(),
  event_types: z.array(name).max(100).optional(),
  warehouse_id: id.nullish(),
  ...customerBilling.shape,
})
export type CustomerInput = z.output<typeof customerInput>

export const customerRoutes = defineRoutes({
  'GET customers': {
    summary: 'List customers',
    access: 'staff',
    query: archivableQuery,
    response: pageOf(customer),
  },
  'POST customers': {
    summary: 'Create a customer',
    access: 'staff',
    idempotent: true,
    body: customerInput,
    response: customer,
  },
  'GET customers/{id}': {
    summary: 'One customer; for a customer, only their own',
    access: 'user',
    response: customer,
  },
  'PUT customers/{id}': {
    summary: 'Change a customer',
    access: 'admin',
    body: customerInput.partial().extend(updateFields),
    response: customer,
  },
  'DELETE customers/{id}': { summary: 'Archive a customer', access: 'admin', response: customer },
})
