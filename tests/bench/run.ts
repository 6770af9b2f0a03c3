import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { WEBHOOK_TOPICS } from '@shared/webhook-topics'
import { ADMIN, apiAs, ServedRampe } from '../support/served-rampe'
import { startReceiver } from '../support/webhook-receiver'
import { benchBusy } from './busy'
import { timeImport } from './import'
import { buildLargeFirm } from './large-firm'
import { reportImport, reportScreen, reportServer, reportTenfold } from './report'
import { benchDesktopStart, benchScreen } from './screen'
import { benchServer } from './server'

const PARTS = ['server', 'tenfold', 'busy', 'busy-tenfold', 'screen', 'import']
const { values } = parseArgs({
  options: {
    only: { type: 'string', default: PARTS.join() },
    keep: { type: 'string' },
    rows: { type: 'string' },
  },
})
const parts = values.only.split(',')
if (parts.some((part) => !PARTS.includes(part))) throw new Error(`--only takes some of ${PARTS.join()}.`)
const wants = (part: string) => parts.includes(part)

const firms = values.keep ?? mkdtempSync(path.join(tmpdir(), 'rampe-firms-'))
if (!values.keep) process.on('exit', () => rmSync(firms, { recursive: true, force: true }))

/** A firm is built once, and copied for each part. A webhook hears of everything that happens in it. */
async function inLargeFirm<Result>(scale: number, work: (server: ServedRampe) => Promise<Result>) {
  const server = await ServedRampe.launch()
  const receiver = await startReceiver()
  const kept = path.join(firms, `firm-${scale}`)
  try {
    if (existsSync(kept)) {
      await server.remove()
      cpSync(kept, server.dataDir, { recursive: true })
    } else {
      await buildLargeFirm(server, scale)
      cpSync(server.dataDir, kept, { recursive: true })
    }
    await server.start()
    await (
      await apiAs(server.url, ADMIN)
    )('POST webhooks', { url: receiver.url, topics: WEBHOOK_TOPICS })
    return await work(server)
  } finally {
    receiver.stop()
    await server.remove()
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`)
const measureServer = (scale: number) => inLargeFirm(scale, (server) => benchServer(server, scale))

const usual = wants('server') && (await measureServer(1))
if (usual) reportServer(usual)
if (wants('tenfold')) reportTenfold(await measureServer(10), usual || undefined)
for (const [part, scale] of [
  ['busy', 1],
  ['busy-tenfold', 10],
] as const)
  if (wants(part)) await inLargeFirm(scale, (server) => benchBusy(server, scale, values.rows?.split(',')))
if (wants('screen')) reportScreen(await inLargeFirm(1, benchScreen), await benchDesktopStart())
if (wants('import')) reportImport(await timeImport(5_000), await timeImport(50_000))
console.error(`\nThat took ${(process.uptime() / 60).toFixed(1)} minutes.`)
