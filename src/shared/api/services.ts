import { z } from 'zod'
import { archivableQuery, name, pageOf, recordFields, updateFields } from './fields'
import { cents } from './money-fields'
import { defineRoutes } from './route'

const service = z
  .object({ ...recordFields, name: z.string(), unit_cents: z.int().optional() })
  .meta({ id: 'Service' })
export type Service = z.output<typeof service>
const serviceInput = z.object({ name, unit_cents: cents })
export type ServiceInput = z.output<typeof serviceInput>

export const serviceRoutes = defineRoutes({
  'GET services': {
    summary: 'List the services whose price a line of that name gets',
    access: 'staff',
    query: archivableQuery,
    response: pageOf(service),
  },
  'POST services': {
    summary: 'Keep a service with its price',
    access: 'admin',
    idempotent: true,
    body: serviceInput,
    response: service,
  },
  'GET services/{id}': { summary: 'One service', access: 'staff', response: service },
  'PUT services/{id}': {
    summary: 'Change a service',
    access: 'admin',
    body: serviceInput.partial().extend(updateFields),
    response: service,
  },
  'DELETE services/{id}': { summary: 'Archive a service', access: 'admin', response: service },
})
