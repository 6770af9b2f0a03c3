import { z } from 'zod'
import { DOCUMENT_KINDS } from '../documents'
import { LIMITS } from '../limits'
import {
  acknowledgement,
  day,
  email,
  id,
  isoInstant,
  listQuery,
  namedRef,
  pageOf,
  queryId,
  queryList,
  text,
} from './fields'
import { signature } from './handovers'
import { defineRoutes } from './route'

const kind = z.enum(DOCUMENT_KINDS)

export const issuedDocument = z
  .object({
    id,
    kind,
    number: z.string(),
    event_id: id.nullable(),
    /** The trip or sub-hire that it is about, or the document that it cancels. */
    subject_id: id.nullable(),
    /** What it is about, and whom it is addressed to, as they were called then. */
    title: z.string(),
    recipient: z.string(),
    issued_at: isoInstant,
    issued_by: namedRef.nullable(),
    /** A later document stands in its place. */
    is_superseded: z.boolean(),
    has_xml: z.boolean(),
    mailed_at: isoInstant.nullable(),
    signatures: z.array(signature),
    /** Of a priced document. Its amounts are negative where it takes back. */
    money: z
      .object({
        currency: z.string(),
        net_cents: z.int(),
        tax_cents: z.int(),
        gross_cents: z.int(),
        /** When it is to be paid, or until when a quote holds. */
        due_on: day.nullable(),
        paid_on: day.nullable(),
        accepted_at: isoInstant.nullable(),
        reminded_at: isoInstant.nullable(),
      })
      .optional(),
  })
  .meta({ id: 'Document' })
export type IssuedDocument = z.output<typeof issuedDocument>

const documentQuery = listQuery.extend({
  event_id: queryId.optional(),
  subject_id: queryId.optional(),
  kind: queryList(kind).optional(),
})
export type DocumentQuery = z.output<typeof documentQuery>

const documentMail = z.object({
  /** Without it, the addresses that Rampe knows of the customer or supplier. */
  to: z.array(email).min(1).max(LIMITS.mailRecipients).optional(),
  /** In place of the usual sentence. */
  text: text().optional(),
})
export type DocumentMail = z.output<typeof documentMail>

const nextNumber = z.object({ kind, next: z.int().positive().max(LIMITS.documentNumber) })
export type NextNumber = z.output<typeof nextNumber>

const numbers = z.object({
  year: z.int(),
  /** False from a restore until an admin has confirmed them. */
  are_confirmed: z.boolean(),
  data: z.array(nextNumber.extend({ number: z.string() })),
})
export type DocumentNumbers = z.output<typeof numbers>

export const documentRoutes = defineRoutes({
  'GET documents': {
    summary: 'List issued documents, newest first; a customer gets those addressed to them',
    access: 'user',
    query: documentQuery,
    response: pageOf(issuedDocument),
  },
  'GET documents/{id}/pdf': {
    summary: 'A document as it was issued',
    access: 'user',
    response: 'application/pdf',
  },
  'GET documents/{id}/xml': { summary: "An e-invoice's XML", access: 'user', response: 'application/xml' },
  'POST documents/{id}/mail': {
    summary: 'Mail a document to whom it is addressed',
    access: 'staff',
    idempotent: true,
    body: documentMail,
    response: acknowledgement.extend({ to: z.array(z.string()) }),
  },
  'GET events/{id}/documents/kinds': {
    summary: 'The kinds of document that the caller can issue for an event',
    access: 'staff',
    response: z.object({ kinds: z.array(kind) }),
  },
  'GET events/{id}/documents/preview': {
    summary: 'A document as it would be issued now, marked as a draft',
    access: 'staff',
    query: z.object({ kind }),
    response: 'application/pdf',
  },
  'POST events/{id}/documents': {
    summary: 'Issue a document under the next number of its kind; it never changes again',
    access: 'staff',
    idempotent: true,
    body: z.object({ kind }),
    response: issuedDocument,
  },
  'GET documents/numbers': {
    summary: "This year's next number of each kind",
    access: 'admin',
    response: numbers,
  },
  'PUT documents/numbers': {
    summary: 'Confirm the next numbers, and raise those that are named',
    access: 'admin',
    body: z.object({ data: z.array(nextNumber).max(DOCUMENT_KINDS.length) }),
    response: numbers,
  },
})
