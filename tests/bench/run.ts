import { cpSync, existsSync } from 'node:fs'
import { cpus } from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { ServedRampe } from '../support/served-rampe'
import { buildLargeFirm } from './large-firm'
import { benchServer } from './server'
import { timeFloor } from './timing'

const { values } = parseArgs({
  options: { only: { type: 'string', default: 'server,tenfold,screen,import' }, keep: { type: 'string' } },
})
const wants = (part: string) => values.only.split(',').includes(part)

/** With --keep, a firm is built once and copied for each run. */
async function inLargeFirm<Result>(scale: number, work: (server: ServedRampe) => Promise<Result>) {
  const server = await ServedRampe.launch()
  const kept = values.keep && path.join(values.keep, `firm-${scale}`)
  try {
    if (kept && existsSync(kept)) {
      await server.remove()
      cpSync(kept, server.dataDir, { recursive: true })
    } else {
      await buildLargeFirm(server, scale)
      if (kept) cpSync(server.dataDir, kept, { recursive: true })
    }
    await server.start()
    return await work(server)
  } finally {
    await server.remove()
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`)
for (const [part, scale] of [
  ['server', 1],
  ['tenfold', 10],
] as const)
  if (wants(part))
    console.log(
      JSON.stringify(
        await inLargeFirm(scale, async (server) => ({
          floor: await timeFloor(server.dataDir),
          ...(await benchServer(server, scale)),
        })),
        (k, v) => (typeof v === 'number' ? +v.toFixed(2) : v),
      ),
    )
