// A station of release 0.1.0 knows nothing of sub-hires or transfers, and must judge their gear rightly all the same.
import { hasCommit, RELEASES } from '../../scripts/lib/releases.mjs'
import { AHEAD, expect, RUNNING, test } from '../support/firm-with-desks'
import { settle, transportTo } from '../support/station'
import { buildReleasedStation } from './released-station'

const [release] = RELEASES

test(
  `a station of release ${release.version} packs hired gear`,
  { timeout: 120_000 },
  async ({ firm, gear, skip }) => {
    skip(!hasCommit(release), 'Not run: this checkout lacks the history to build the released station from.')
    await firm.call('PUT settings', { data: [{ key: 'general.refuseDueInspections', value: '1' }] })
    const lamp = await gear.article('LAMP', ['OURS'], gear.shelf, { inspection_months: 12 })
    const cable = await gear.article('CABLE', 4)
    const supplier = await firm.call('POST suppliers', { name: 'Lichtwerk' })
    const lines = [
      { article_id: lamp.id, amount: 2 },
      { article_id: cable.id, amount: 4 },
    ]
    const { id } = await firm.call('POST subhires', {
      supplier_id: supplier.id,
      start_at: RUNNING[0],
      end_at: AHEAD[1],
      lines,
    })
    await firm.call(`POST subhires/${id}/receipts`, { article_id: lamp.id, codes: ['LW-1', 'LW-2'] })
    await firm.call(`POST subhires/${id}/receipts`, { article_id: cable.id, amount: 4 })
    await firm.call(`POST subhires/${id}/returns`, { article_id: lamp.id, codes: ['LW-2'] })
    const gala = await gear.event('Gala', RUNNING, [
      [lamp, 2],
      [cable, 5],
    ])
    const branch = await firm.call('POST warehouses', { name: 'Fulda' })
    const route = {
      from_warehouse_id: gear.warehouse.id,
      to_warehouse_id: branch.id,
      start_at: RUNNING[0],
      end_at: RUNNING[1],
    }
    const transfer = await firm.call('POST transfers', {
      ...route,
      lines: [{ article_id: cable.id, amount: 3 }],
    })

    const { instance_id: stationId, epoch } = await firm.call('GET meta')
    const open = await buildReleasedStation(release)
    const station = await open({
      stationId,
      epoch,
      transport: transportTo(firm, () => firm.admin.token, stationId),
      patienceMs: 30_000,
    })
    await settle(station)
    /** Its own verdict, which is the one that sounds without the server, and then the server's. */
    async function verdicts(code: string, event_id: number, amount = 1) {
      const scan = { code, direction: 'pack', event_id, amount } as const
      return [station.judge(scan).verdict, (await station.scan(scan)).verdict].map(({ result, notes }) => [
        result,
        ...notes,
      ])
    }
    try {
      expect(await verdicts('LW-1', gala.id)).toEqual([['done'], ['done']])
      expect(await verdicts('OURS', gala.id)).toEqual([['blocked'], ['blocked']])
      expect(await verdicts('LW-2', gala.id)).toEqual([['no_stock'], ['no_stock']])
      expect(await verdicts('CABLE', gala.id, 5)).toEqual([['done'], ['done']])
      expect(await verdicts('CABLE', transfer.id, 3)).toEqual([['done'], ['done']])
      await settle(station)
    } finally {
      station.close()
    }
    expect((await firm.call('GET conflicts')).data).toEqual([])
  },
)
