import type { Report } from '@shared/api/reports'
import type { ReportName } from '@shared/money/report-names'
import { endOfDay, startOfDay } from '@shared/care/days'
import { openDriver, type DatabaseLocation } from '@server/base/db/database'
import { readTimeZone } from '@server/base/settings/read-settings'
import { translate, type Language } from '@server/base/translate'
import { readRules } from '@server/ledger/money/rules'
import { revenueByArticle, revenueByCustomer, revenueByMonth } from './revenue'
import type { Question, Table } from './table'
import { utilisation, whatToBuy } from './use'
import { stockOnDay, valueByEvent, valueByWarehouse } from './value'

const REPORTS: Record<ReportName, (question: Question) => Promise<Table>> = {
  revenue_by_month: revenueByMonth,
  revenue_by_customer: revenueByCustomer,
  revenue_by_article: revenueByArticle,
  utilisation,
  what_to_buy: whatToBuy,
  value_by_warehouse: valueByWarehouse,
  value_by_event: valueByEvent,
  stock_on_day: stockOnDay,
}

interface ReportOrder extends DatabaseLocation {
  name: ReportName
  from: string
  to: string
  language: Language
}

/** Runs in the worker on a connection of its own, so that no scan waits for it. */
export async function makeReport(order: ReportOrder): Promise<Report> {
  const t = (key: string): string => translate(order.language, `reports:${key}`)
  const driver = await openDriver(order)
  try {
    return await driver.snapshot(async (db) => {
      const zone = await readTimeZone(db)
      const period = { start: startOfDay(order.from, zone), end: endOfDay(order.to, zone) + 1 }
      const { columns, rows } = await REPORTS[order.name]({ db, zone, t, ...period })
      const { currency } = await readRules(db)
      return {
        currency,
        rows,
        columns: Object.entries(columns).map(([key, type]) => ({ title: t(key), type })),
      }
    })
  } finally {
    await driver.close()
  }
}
