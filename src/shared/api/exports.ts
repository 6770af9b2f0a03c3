import { z } from 'zod'
import { EXPORT_FORMATS } from '../exports'
import { IMPORT_LIMITS } from '../imports/fields'
import { articleQuery } from './catalog'
import { text } from './fields'
import { SPREADSHEETS } from './media-types'
import { defineRoutes } from './route'

const format = z.enum(EXPORT_FORMATS).default('csv')

export const exportTable = z.object({
  header: z.array(z.string()).min(1).max(IMPORT_LIMITS.columns),
  rows: z.array(z.array(z.union([z.string(), z.number(), z.null()])).max(IMPORT_LIMITS.columns)),
})

export const exportRoutes = defineRoutes({
  'GET exports/articles': {
    summary: 'Articles with their stock, as a file that imports again',
    access: 'staff',
    query: articleQuery.omit({ page: true, per_page: true }).extend({ format }),
    response: SPREADSHEETS,
  },
  'POST exports': {
    summary: 'Turns the JSON `{header, rows}` into CSV for German Excel, or xlsx',
    access: 'user',
    query: z.object({ format, title: text(100).default('') }),
    body: { maxBytes: IMPORT_LIMITS.fileBytes, holds: exportTable },
    response: SPREADSHEETS,
  },
})
