import { z } from 'zod'
import { LIMITS } from '../limits'
import { archivableQuery, email, name, pageOf, recordFields, text, updateFields } from './fields'
import { defineRoutes } from './route'

const supplier = z
  .object({
    ...recordFields,
    name: z.string(),
    /** The person to ask for. */
    contact: z.string(),
    /** Where orders are mailed. */
    email: z.string().nullable(),
    phone: z.string(),
    address: z.string(),
    notes: z.string(),
  })
  .meta({ id: 'Supplier' })
export type Supplier = z.output<typeof supplier>

const supplierInput = z.object({
  name,
  contact: text(LIMITS.nameLength).optional(),
  email: z
    .preprocess((value: string | null | undefined) => (value === '' ? null : value), email.nullish())
    .optional(),
  phone: text(LIMITS.nameLength).optional(),
  address: text().optional(),
  notes: text().optional(),
})
export type SupplierInput = z.output<typeof supplierInput>

export const supplierRoutes = defineRoutes({
  'GET suppliers': {
    summary: 'List suppliers',
    access: 'staff',
    query: archivableQuery,
    response: pageOf(supplier),
  },
  'POST suppliers': {
    summary: 'Create a supplier',
    access: 'staff',
    idempotent: true,
    body: supplierInput,
    response: supplier,
  },
  'GET suppliers/{id}': { summary: 'One supplier', access: 'staff', response: supplier },
  'PUT suppliers/{id}': {
    summary: 'Change a supplier',
    access: 'staff',
    body: supplierInput.partial().extend(updateFields),
    response: supplier,
  },
  'DELETE suppliers/{id}': {
    summary: 'Archive a supplier that has no open sub-hire',
    access: 'staff',
    response: supplier,
  },
})
