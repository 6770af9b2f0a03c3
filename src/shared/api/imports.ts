import { z } from 'zod'
import { DECIMAL_MARKS, IMPORT_LIMITS } from '../imports/fields'
import { queryFlag, queryId, queryList } from './fields'
import { SPREADSHEETS } from './media-types'
import { defineRoutes } from './route'

/** Named where several sheets are read. */
const sheet = z.string().optional()

const remark = z.object({ sheet, row: z.int().nullable(), column: z.string().nullable(), msg: z.string() })
export type ImportRemark = z.output<typeof remark>

const change = z.object({
  sheet,
  row: z.int(),
  action: z.enum(['create', 'update']),
  name: z.string(),
  /** Null where a new one will be made. */
  code: z.string().nullable(),
  fields: z.array(z.object({ field: z.string(), from: z.string(), to: z.string() })),
  pieces: z.int(),
})
export type ImportChange = z.output<typeof change>

/** What becomes of the file's rows or pieces. The last three add up to the first. */
const account = z.object({ in_file: z.int(), added: z.int(), present: z.int(), left_out: z.int() })
export type ImportAccount = z.output<typeof account>

/** The lists are cut short; the counts are complete. A 422 has the same members. */
const importReport = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  pieces: z.int(),
  /** Null if the file has errors. */
  account: z.object({ rows: account, pieces: account }).nullable(),
  /** Reasons to think that the import doubles stock. They also head the notices. */
  warnings: z.array(z.string()),
  new_places: z.array(z.string()),
  changes: z.array(change),
  errors: z.array(remark),
  error_count: z.int(),
  notices: z.array(remark),
  notice_count: z.int(),
  /** Whether the file has numbers that only `decimal_mark` can settle. */
  needs_decimal_mark: z.boolean(),
  /** Whether it has stock that only `warehouse_id` can place. */
  needs_warehouse: z.boolean(),
  columns: z.array(
    z.object({ heading: z.string(), field: z.string().nullable(), samples: z.array(z.string()) }),
  ),
  ignored_columns: z.array(z.string()),
  /** A workbook's sheets that hold anything. */
  sheets: z.array(z.object({ name: z.string(), rows: z.int(), is_read: z.boolean() })),
})
export type ImportReport = z.output<typeof importReport>

const importQuery = z.object({
  dry_run: queryFlag.optional(),
  /** Columns by position from 0, such as `0:name,1:code,2:`. With no field, a column is ignored. */
  mapping: z
    .string()
    .max(10_000)
    .refine((text) => text.split(',').every((pair) => /^\d+:\w*$/.test(pair)), 'imports:invalid_mapping')
    .optional(),
  decimal_mark: z.enum(DECIMAL_MARKS).optional(),
  /** Positions in the answer's `sheets`, from 0. Without them, the sheet that looks most like the list is read. */
  sheets: queryList(z.coerce.number<number>().int().min(0)).optional(),
  /** Any text, under which `GET imports/progress/{key}` tells how far this import is. */
  progress_key: z.string().max(100).optional(),
})
export type ImportQuery = z.output<typeof importQuery>

const upload = {
  access: 'admin',
  idempotent: true,
  body: { maxBytes: IMPORT_LIMITS.fileBytes, holds: `${SPREADSHEETS}, text/tab-separated-values` },
  response: importReport,
} as const

export const importRoutes = defineRoutes({
  'POST imports/articles': {
    ...upload,
    summary: 'Imports articles with their pieces, stock and places from CSV, TSV or xlsx, all or nothing',
    query: importQuery.extend({ warehouse_id: queryId.optional() }),
  },
  'POST imports/bundles': {
    ...upload,
    summary: 'Imports bundles, a row for each article in one, all or nothing',
    query: importQuery,
  },
  'POST imports/customers': { ...upload, summary: 'Imports customers, all or nothing', query: importQuery },
  'POST imports/users': { ...upload, summary: 'Imports users, all or nothing', query: importQuery },
  'GET imports/progress/{key}': {
    summary: 'How far a running import is',
    access: 'admin',
    response: z.object({ percent: z.int().nullable() }),
  },
})
