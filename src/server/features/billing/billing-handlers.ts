import { Readable } from 'node:stream'
import { sql } from 'kysely'
import type { billingRoutes } from '@shared/api/billing'
import type { IssuedDocument } from '@shared/api/documents'
import type { Reader } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Handlers } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { readPublicUrl } from '@server/base/settings/firm-identity'
import { translate } from '@server/base/translate'
import { getCustomer, updateCustomer } from '@server/features/customers/customers'
import { findDocument, presentDocuments } from '@server/features/documents/present-documents'
import { findEvent } from '@server/ledger/events/find-event'
import { readRules } from '@server/ledger/money/rules'
import { readAccount } from './charges/account'
import { changePrices, getEventBilling, saveTerms } from './event-billing'
import { exportInvoices } from './export-invoices'
import { cancelDocument } from './invoices'
import { lackingSettings, readSeller } from './parties'
import { notePayment, remind } from './payments'
import { acceptQuote } from './quotes'
import { getMoneyOverview, listReceivables, listUnbilled } from './receivables'
import { decide, getSettlement } from './settlement'

async function getDocument(reader: Reader, id: number): Promise<IssuedDocument> {
  return (await presentDocuments(reader, [await findDocument(reader, id)]))[0] as IssuedDocument
}

async function countSetUp(db: Db): Promise<{ unpriced_articles: number; services: number }> {
  const { rows } = await sql<{ unpriced_articles: number; services: number }>`select
    (select count(*) from articles left join article_prices on article_id = id where archived_at is null and hidden = 0
      and (case when sellable = 1 then sale_price_cents else day_rate_cents end) is null) as unpriced_articles,
    (select count(*) from services where archived_at is null) as services`.execute(db)
  return rows[0] as (typeof rows)[number]
}

export const billingHandlers: Handlers<typeof billingRoutes> = {
  'GET billing/setup': async ({ db }) => ({
    lacking_settings: lackingSettings(await readSeller(db)),
    ...(await countSetUp(db)),
  }),
  async 'GET billing/rules'({ db }) {
    const { currency, rates } = await readRules(db)
    return { currency, tax_percents: rates.map((rate) => rate / 100) }
  },
  async 'GET events/{id}/totals'(call) {
    const { taxes, ...totals } = (await readAccount(call, await findEvent(call, call.params.id))).total.sums
    return totals
  },
  'GET events/{id}/billing': (call) => getEventBilling(call, call.params.id),
  'PUT events/{id}/billing': ({ write, params: { id }, body }) =>
    write((tx) => saveTerms(tx, id, body).then(() => getEventBilling(tx, id))),
  'PUT events/{id}/prices': ({ write, params: { id }, body }) =>
    write((tx) => changePrices(tx, id, body).then(() => getEventBilling(tx, id))),
  'GET events/{id}/settlement': (call) => getSettlement(call, call.params.id),
  'PUT events/{id}/settlement': ({ write, params: { id }, body }) =>
    write((tx) => decide(tx, id, body).then(() => getSettlement(tx, id))),
  'PUT customers/{id}/billing': ({ write, params, body }) =>
    write(async (tx) => getCustomer(tx, await updateCustomer(tx, params.id, body))),

  'POST documents/{id}/cancel': ({ write, params }) =>
    write(async (tx) => cancelDocument(tx, await findDocument(tx, params.id))),
  'PUT documents/{id}/payment': ({ write, params: { id }, body }) =>
    write(async (tx) => {
      await notePayment(tx, await findDocument(tx, id), body.paid_on)
      return getDocument(tx, id)
    }),
  'POST documents/{id}/reminder': ({ write, params }) =>
    write(async (tx) => ({
      message: 'mail_queued',
      to: await remind(tx, await findDocument(tx, params.id)),
    })),
  'POST documents/{id}/accept': ({ write, params: { id }, language, app }) =>
    write(async (tx) => {
      await acceptQuote(tx, await findDocument(tx, id), {
        language,
        publicUrl: await readPublicUrl(tx.db, app),
      })
      return getDocument(tx, id)
    }),
  'GET receivables': (call) => listReceivables(call, call.query),
  'GET unbilled': (call) => listUnbilled(call, call.query),
  'GET overview/money': getMoneyOverview,
  async 'GET exports/invoices'(call) {
    const { from, to } = call.query
    const bytes = Readable.toWeb(Readable.from(await exportInvoices(call, call.query))) as ReadableStream
    return download(bytes, `${translate(call.language, 'billing:export.title')} ${from} ${to}`, 'zip')
  },
}
