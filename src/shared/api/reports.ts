import { z } from 'zod'
import { REPORTS } from '../money/report-names'
import { day } from './fields'
import { defineRoutes } from './route'

const report = z
  .object({
    currency: z.string(),
    /** The first names the row, and the second is what a chart shows. */
    columns: z.array(z.object({ title: z.string(), type: z.enum(['text', 'count', 'cents', 'percent']) })),
    rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))),
  })
  .meta({ id: 'Report' })
export type Report = z.output<typeof report>

export const reportRoutes = defineRoutes({
  'GET reports': {
    summary:
      'A report for a period, both days included. Stock is that at the end of `to`, and values are those of now.',
    access: 'staff',
    money: true,
    query: z.object({ name: z.enum(REPORTS), from: day, to: day }),
    response: report,
  },
})
