import { z } from 'zod'
import { defineRoutes } from './route'

const pdf = { access: 'staff', response: 'application/pdf' } as const

export const paperRoutes = defineRoutes({
  'GET events/{id}/papers/pick-list': {
    ...pdf,
    summary:
      'What is still to pack, in walking order: all of it, by section, or what has changed since packing began',
    query: z.object({ view: z.enum(['all', 'sections', 'changes']).optional() }),
  },
  'GET events/{id}/papers/delivery-note': {
    ...pdf,
    summary: 'What has left for the event, a note for each trip; for what has not, a draft',
  },
  'GET events/{id}/papers/return-note': { ...pdf, summary: 'What came back, and what is missing' },
  'GET events/{id}/papers/lid-labels': { ...pdf, summary: 'A sheet for the lid of each case on the event' },
  'GET events/{id}/papers/inspections': {
    ...pdf,
    summary: 'The inspection of each piece that is or was on the event',
  },
  'GET stock/{id}/papers/inspections': { ...pdf, summary: 'All inspections of one piece' },
  'GET papers/command-codes': { ...pdf, summary: 'The codes that work a station without a keyboard' },
})
