import { expect, inject, test } from 'vitest'
import { hasCommit, RELEASES } from '../../scripts/lib/releases.mjs'
import { buildReleasedStation } from './released-station'
import { simulate } from './simulate'

const scans = Number(process.env.RAMPE_SIMULATION_SCANS ?? 1_500)
const seed = Number(process.env.RAMPE_SIMULATION_SEED ?? 1)

test(
  'no scan is lost or doubled, and every piece keeps one place',
  { timeout: 120_000 + scans * 60 },
  async () => {
    const report = await simulate({ scans, seed })
    console.log({ ...report, problems: report.problems.length })
    expect(report).toMatchObject({ problems: [], staleCopies: 0, verifyStatus: 0 })
    expect(report.done).toBeGreaterThan(scans / 4)
    expect(Object.keys(report.reasons)).toEqual(expect.arrayContaining(['defect', 'repair', 'correction']))
    for (const [fault, count] of Object.entries(report.faults)) expect(count, fault).toBeGreaterThan(0)
  },
)

test(
  'without idempotency, the model finds scans that count twice @long',
  { timeout: 120_000 },
  async ({ skip }) => {
    skip(Boolean(inject('postgresUrl')), 'This tests the model, for which one database is enough.')
    const { problems } = await simulate({ scans: 500, seed, isIdempotent: false })
    expect(problems.join('\n')).toMatch(/is 2 times in the ledger/)
  },
)

test.for(RELEASES)(
  'stations of release $version work with this server',
  { timeout: 120_000 },
  async (release, { skip }) => {
    skip(Boolean(inject('postgresUrl')), 'Stations cannot tell the databases apart.')
    skip(!hasCommit(release), 'Not run: this checkout lacks the history to build the released station from.')
    const report = await simulate({ scans: 600, seed, released: await buildReleasedStation(release) })
    expect(report).toMatchObject({ problems: [], staleCopies: 0, verifyStatus: 0 })
    expect(report.done).toBeGreaterThan(600 / 4)
    expect(report.conflicts).toBeLessThan(report.done / 2)
  },
)
