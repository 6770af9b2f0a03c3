// Five real stations scan against the real server, over a bad network, while both sides crash.
import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { ApiError } from '@renderer/api/transport/api-error'
import { emptyDatabase } from '../support/firm'
import { ADMIN, apiClient, CLI, ServedRampe } from '../support/served-rampe'
import { openStation, settle, sleep, transportTo } from '../support/station'
import { audit, type Heard } from './audit'
import { BadNetwork, noFaults } from './bad-network'
import { doChore, noCare, type Care } from './care'
import { dice as seeded, type Dice } from './dice'
import type { ReleasedStation } from './released-station'
import { buildWorld, nextScan, type World } from './world'

const STATIONS = 5
/** A crew that outran its server for ever would only ever be offline. */
const MAX_BACKLOG = 40
const DAY_MS = 86_400_000
/** How far a station's clock is ahead after a jump: not at all, 40 days, or back in the year 2000. */
const CLOCK_ERRORS = [0, 0, 40 * DAY_MS, Date.UTC(2000, 0) - Date.now()]
let runs = 0

interface Shift {
  scans: number
  world: World
  dice: Dice
  network: BadNetwork
  faults: ReturnType<typeof noFaults>
  heard: Heard[]
  care: Care
  clock: { ahead: number }
  open(): ReturnType<typeof openStation>
}

async function work({ scans, world, dice, network, faults, heard, care, clock, open }: Shift) {
  let station = await open()
  await settle(station)
  let outageEnd = 0
  for (let count = 0; count < scans; count++) {
    if (count >= outageEnd && dice.chance(0.01)) {
      outageEnd = count + dice.below(MAX_BACKLOG)
      faults.outages++
    }
    if (dice.chance(0.02)) {
      clock.ahead = dice.pick(CLOCK_ERRORS)
      faults.stationClockJumps++
    }
    network.isDown = count < outageEnd
    if (!network.isDown && station.outbox.unsent > dice.below(MAX_BACKLOG * 4)) await settle(station)

    if (dice.chance(0.05)) await doChore({ station, world, dice, care })
    const scan = nextScan(world, dice)
    const amount = scan.direction === 'label' ? 1 : (scan.amount ?? 1)
    const answer = station.scan(scan)
    if (dice.chance(0.005) || count === Math.floor(scans / 2)) {
      faults.stationCrashes++
      await sleep(dice.below(4))
      station.close()
      await answer.then(
        ({ key }) => heard.push({ key, result: 'nothing', amount }),
        () => {},
      )
      station = await open()
      continue
    }
    const { key, verdict, booking } = await answer
    const told: Heard = { key, result: verdict.result, amount }
    heard.push(told)
    if (booking && dice.chance(0.04)) {
      told.isUndone = await station.undo(booking).then(
        () => true,
        (error) => (error instanceof ApiError ? false : Promise.reject(error)),
      )
    }
  }
  network.isDown = false
  return station
}

export async function simulate({
  scans,
  seed,
  isIdempotent = true,
  released = undefined as ReleasedStation,
}) {
  const databaseUrl = await emptyDatabase()
  const flags = databaseUrl ? ['--database', databaseUrl] : []
  const server = await ServedRampe.launch(flags, ['-r', path.resolve('tests/simulation/jumping-clock.cjs')])
  try {
    await server.createAdmin()
    const { token } = await apiClient(server.url)('POST auth/login', ADMIN)
    const api = apiClient(server.url, token)
    const [world, { epoch }] = [await buildWorld(api), await api('GET meta')]
    // A token would run out while the server is a year ahead, and nobody here signs in again.
    const { key } = await api('POST apikeys', { name: 'Stations', role: 'staff' })
    const [faults, heard, care, run] = [noFaults(), [] as Heard[], noCare(), ++runs]

    const shifts = Array.from({ length: STATIONS }, (_, index): Shift => {
      const stationId = `run-${run}-station-${index}`
      const line = transportTo(server, () => key, stationId)
      const network = new BadNetwork(line, seeded(seed * 100 + index + 50), faults, isIdempotent)
      // One station is updated at its first crash, with whatever it has stored.
      let starts = 0
      const clock = { ahead: 0 }
      const open = () =>
        (released && (starts++ === 0 || index > 0) ? released : openStation)({
          stationId,
          epoch,
          transport: network.transport,
          isOnline: () => !network.isDown,
          patienceMs: 100,
          deviceTime: () => Date.now() + clock.ahead,
        })
      return {
        scans: scans / STATIONS,
        world,
        dice: seeded(seed * 100 + index),
        network,
        faults,
        heard,
        care,
        clock,
        open,
      }
    })
    let isOver = false
    const working = Promise.all(shifts.map(work)).finally(() => (isOver = true))
    const chaos = seeded(seed)
    const gap = Math.min(scans / 3, 4_000)
    for (let killAt = gap / 2; !isOver; await sleep(20)) {
      if (heard.length < killAt) continue
      await server.stop('SIGKILL')
      await server.start()
      faults.serverKills++
      for (const isAhead of [true, false]) {
        await sleep(300)
        server.tell(String(isAhead))
      }
      faults.serverClockJumps++
      killAt += gap / 2 + chaos.below(gap)
    }

    const stations = await working
    for (const { network } of shifts) network.isCalm = true
    await Promise.all([...stations.map(settle), ...shifts.flatMap(({ network }) => [...network.strays])])
    // Each copy must now agree with the server, whatever its station had guessed.
    const placesIn = ({ stock }) =>
      JSON.stringify(
        [...stock.pieces.values()]
          .map(
            ({ code, place, condition, inspection_due_at }) =>
              `${code} ${place} ${condition} ${inspection_due_at}`,
          )
          .sort(),
      )
    const witness = await openStation({
      stationId: `run-${run}-witness`,
      epoch,
      transport: shifts[0].network.transport,
    })
    await Promise.all([witness, ...stations].map(settle))
    const staleCopies = stations.filter((station) => placesIn(station) !== placesIn(witness)).length
    for (const station of [witness, ...stations]) station.close()

    const verify = spawnSync(process.execPath, [CLI, 'verify', '--data', server.dataDir, ...flags])
    const done = heard.filter(({ result }) => result === 'done').length
    return {
      ...(await audit(api, heard, world.totals, care)),
      scans: heard.length,
      done,
      care: { ...care, inspectionKeys: care.inspectionKeys.length },
      faults,
      staleCopies,
      verifyStatus: verify.status,
    }
  } finally {
    await server.remove()
  }
}
