import { z } from 'zod'
import { EXPORT_FORMATS } from '../exports'
import { archivableQuery } from './fields'
import { SPREADSHEETS } from './media-types'
import { defineRoutes } from './route'
import { userQuery } from './users'

const format = z.enum(EXPORT_FORMATS).default('csv')
const query = archivableQuery.omit({ page: true, per_page: true }).extend({ format })
const response = SPREADSHEETS

export const listExportRoutes = defineRoutes({
  'GET exports/bundles': {
    summary: 'Bundles, as a file that imports again',
    access: 'staff',
    query,
    response,
  },
  'GET exports/customers': {
    summary: 'Customers, as a file that imports again',
    access: 'staff',
    query,
    response,
  },
  'GET exports/users': {
    summary: 'Users, as a file that imports again',
    access: 'admin',
    query: userQuery.omit({ page: true, per_page: true }).extend({ format }),
    response,
  },
})
