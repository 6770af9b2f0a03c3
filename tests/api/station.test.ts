import { REPLICA_FORMAT } from '@shared/limits'
import { contentsOf } from '@shared/stock-view/stock-view'
import { ApiError } from '@renderer/api/transport/api-error'
import { june, to } from '../support/gear'
import { openStation, settle, transportTo } from '../support/station'
import { expect, test } from '../support/stocked-firm'

/** A station whose copy says that there is no cable, while one has just been received. */
async function staleStation({ firm, gear }, { losesAnswers = false } = {}) {
  const network = { losesAnswers: false }
  const cable = await gear.article('CABLE', 0)
  const event = await gear.event('A', [june(2), june(3)], [[cable, 1]], { allow_shortage: true })
  const { instance_id: stationId, epoch } = await firm.call('GET meta')
  const deliver = transportTo(firm, () => firm.admin.token, stationId)
  const transport = async (route, options) => {
    const answer = await deliver(route, options)
    if (network.losesAnswers) throw new ApiError('Lost on the way', null, undefined)
    return answer
  }
  const station = await openStation({ stationId, epoch, transport, patienceMs: 30_000 })
  await settle(station)
  network.losesAnswers = losesAnswers
  await firm.call(`POST articles/${cable.id}/stock`, { ...to(gear.shelf), amount: 1 })
  return {
    station,
    network,
    scan: { code: 'CABLE', direction: 'pack', event_id: event.id } as const,
    line: () => gear.line(event, cable),
  }
}

test('a station asks for the newest stock before it refuses a scan', async ({ firm, gear }) => {
  const { station, scan, line } = await staleStation({ firm, gear })
  expect((await station.scan(scan)).verdict.result).toBe('done')
  station.close()
  expect((await line()).packed).toBe(1)
})

test('a scan that sounded as refused is never in the ledger, even if its first request arrived', async ({
  firm,
  gear,
}) => {
  const { station, network, scan, line } = await staleStation({ firm, gear }, { losesAnswers: true })
  expect((await station.scan(scan)).verdict.result).toBe('no_stock')
  expect((await line()).packed).toBe(0)

  network.losesAnswers = false
  await settle(station)
  station.close()
  expect((await line()).packed).toBe(0)
  expect((await firm.call('GET conflicts')).data).toMatchObject([{ cause: 'heard_refusal' }])
})

test('offline, a label makes a piece of one in the lot, and undoing it frees the code', async ({
  firm,
  gear,
}) => {
  const cable = await gear.article('CABLE', 3)
  const { instance_id: stationId, epoch } = await firm.call('GET meta')
  const deliver = transportTo(firm, () => firm.admin.token, stationId)
  let isDown = false
  const transport = (route, options) =>
    isDown ? Promise.reject(new ApiError('No network', null, undefined)) : deliver(route, options)
  const station = await openStation({
    stationId,
    epoch,
    transport,
    isOnline: () => !isDown,
    patienceMs: 30_000,
  })
  const label = async (code) =>
    (await station.scan({ code, direction: 'label', article_id: cable.id })).booking
  const seen = () => ({
    onShelf: contentsOf(station.stock, `Container:${gear.shelf.id}`).reduce(
      (sum, { amount }) => sum + amount,
      0,
    ),
    pieces: station.stock.piecesOf(cable.id).flatMap(({ code, place }) => (place ? code : [])),
    known: ['K1', 'K2', 'K3'].filter((code) => station.stock.ownerOf(code)),
  })
  await settle(station)
  const first = await label('K1')
  await settle(station)

  isDown = true
  const second = await label('K2')
  await label('K3')
  await station.undo(first)
  await station.undo(second)
  expect(seen()).toEqual({ onShelf: 3, pieces: ['K3'], known: ['K3'] })

  isDown = false
  await settle(station)
  expect(seen()).toEqual({ onShelf: 3, pieces: ['K3'], known: ['K3'] })
  station.close()
})

test('a replica of another format is loaded anew once, and answers scans until then', async ({
  firm,
  gear,
}) => {
  await gear.article('LAMP', ['L1'])
  const { instance_id: stationId, epoch } = await firm.call('GET meta')
  const deliver = transportTo(firm, () => firm.admin.token, stationId)
  const server = { isUpdated: false, isDown: false, loads: 0 }
  const transport = async (route, options) => {
    if (server.isDown) throw new ApiError('No network', null, undefined)
    if (route === 'GET replica' && !options.query?.cursor) server.loads++
    const answer = await deliver(route, options)
    if (!server.isUpdated || !route.includes('replica')) return answer
    for (const piece of answer.records.pieces) piece.gained = true
    return { ...answer, format: answer.format + 1 }
  }
  const open = () => openStation({ stationId, epoch, transport, isOnline: () => !server.isDown })
  const hasGained = (station) => 'gained' in station.stock.subjectOf('L1').piece
  let station = await open()
  await settle(station)
  station.close()

  Object.assign(server, { isUpdated: true, isDown: true })
  station = await open()
  expect((await station.scan({ code: 'L1', direction: 'move', ...to(gear.warehouse) })).verdict.result).toBe(
    'done',
  )
  expect(hasGained(station)).toBe(false)

  server.isDown = false
  await settle(station)
  await expect.poll(async () => (await station.store.readReplica()).position.format).toBe(REPLICA_FORMAT + 1)
  station.close()
  station = await open()
  await settle(station)
  station.close()
  expect([hasGained(station), server.loads]).toEqual([true, 2])
})
