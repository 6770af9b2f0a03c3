import type { importRoutes, ImportQuery, ImportReport } from '@shared/api/imports'
import type { ImportKind } from '@shared/imports/fields'
import type { Db } from '@server/base/db/driver'
import { requireRecords } from '@server/base/db/records'
import type { Call, Handlers } from '@server/base/http/call'
import { unpack } from '@server/base/runtime/parcels'
import { isBillingFor } from '@server/ledger/money/rules'
import { planArticles } from './articles/plan-articles'
import { planBundles } from './bundles/plan-bundles'
import { planCustomers } from './customers/plan-customers'
import { reportOrRefuse } from './import-report'
import type { Mapping } from './pipeline/columns'
import type { ImportPlan } from './pipeline/import-plan'
import type { Draft, Reading } from './read-import'
import { planUsers } from './users/plan-users'

const PERCENT = { started: 5, read: 25, planned: 35 }
const running = new Map<string, number>()

function parseMapping(text: string | undefined): Mapping {
  const pairs = text?.split(',').map((pair) => pair.split(':')) ?? []
  return Object.fromEntries(pairs.map(([index, field]) => [Number(index), field || null]))
}

async function runImport<Kind extends ImportKind>(
  call: Call<unknown, ImportQuery, Uint8Array>,
  kind: Kind,
  planWith: (db: Db, drafts: Draft<Kind>[]) => Promise<ImportPlan>,
): Promise<ImportReport> {
  const { dry_run, mapping, decimal_mark, sheets, progress_key = '' } = call.query
  try {
    running.set(progress_key, PERCENT.started)
    const input = { kind, file: call.body, mapping: parseMapping(mapping), decimalMark: decimal_mark, sheets }
    const read = await call.app.runJob('readImport', { ...input, readsPrices: await isBillingFor(call) })
    const reading = { ...read, drafts: await unpack(read.drafts) } as Reading<Draft<Kind>>
    running.set(progress_key, PERCENT.read)

    const { revision } = await call.db.selectFrom('instance').select('revision').executeTakeFirstOrThrow()
    const preview = await planWith(call.db, reading.drafts)
    const previewReport = reportOrRefuse(reading, preview, call.language)
    if (dry_run) return previewReport
    running.set(progress_key, PERCENT.planned)

    return await call.write(async (tx) => {
      // Whatever was written in between may have taken a code or changed the stock.
      const plan = tx.revision === revision + 1 ? preview : await planWith(tx.db, reading.drafts)
      const report = plan === preview ? previewReport : reportOrRefuse(reading, plan, call.language)
      await plan.apply(tx, (share) => {
        running.set(progress_key, Math.floor(PERCENT.planned + share * (99 - PERCENT.planned)))
      })
      return report
    })
  } finally {
    running.delete(progress_key)
  }
}

export const importHandlers: Handlers<typeof importRoutes> = {
  async 'POST imports/articles'(call) {
    const warehouseId = call.query.warehouse_id
    await requireRecords(call.db, 'warehouses', [warehouseId], 'warehouse_id')
    return runImport(call, 'articles', (db, drafts) =>
      planArticles({ ...call, db }, drafts, warehouseId, call.language),
    )
  },
  'POST imports/bundles': (call) => runImport(call, 'bundles', planBundles),
  'POST imports/customers': (call) => runImport(call, 'customers', planCustomers),
  'POST imports/users': (call) => runImport(call, 'users', planUsers),
  'GET imports/progress/{key}': async ({ params }) => ({ percent: running.get(params.key) ?? null }),
}
