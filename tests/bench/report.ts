// Prints the figures as Markdown tables, each beside its target.
import type { benchScreen } from './screen'
import type { benchServer } from './server'
import type { Timing } from './timing'

type ServerFigures = Awaited<ReturnType<typeof benchServer>>

const FRAME_MS = 1000 / 60
const short = (value: number) => value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)
const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`)

export function table(title: string) {
  console.log(`\n### ${title}\n`)
  row('What', 'p50 ms', 'p95 ms', 'Figure', 'Target', 'Met')
  row(...Array(6).fill('---'))
}

export function figure(what: string, timing: Timing | undefined, value?: number, unit = '', atMost?: number) {
  const verdict = atMost ? [`≤ ${atMost} ${unit}`, value <= atMost ? 'yes' : '**no**'] : ['', '']
  row(
    what,
    timing ? short(timing.p50) : '',
    timing ? short(timing.p95) : '',
    value ? `${short(value)} ${unit}` : '',
    ...verdict,
  )
}

const LISTS = ['articles', 'events', 'stock', 'moves'] as const

export function reportServer(figures: ServerFigures) {
  const { floor, during, alone, together } = figures
  const byFloor = (what: string, timing: Timing, atMost?: number) =>
    figure(what, timing, timing.p50 / floor.p50, '× floor', atMost)
  table('A large firm')
  figure('Floor', floor)
  byFloor('Packing scan', figures.scan, 3)
  byFloor('Search by code', figures.search, 2)
  for (const list of LISTS) byFloor(`First page of ${list}`, figures[list])
  byFloor('Availability of 50 articles', figures.fifty, 10)
  byFloor('Availability of 5,000 articles', figures.all, 200)
  byFloor('Of 50 in one warehouse', figures.fiftyHere, 10)
  byFloor('Of 5,000 in one warehouse', figures.allHere)
  byFloor('Moving a case of 500 pieces', figures.caseMove, 30)
  row(
    '20 stations at once',
    '',
    '',
    `${short(together)} scans/s`,
    `≥ ${short(alone)}, one alone`,
    together >= alone ? 'yes' : '**no**',
  )
  figure('Scan at rest, 100 a second', during.rest)
  for (const [what, timing] of [
    ['5,000 labels are made', during.labels],
    ['a backup runs', during.backup],
  ] as const) {
    figure(`Scan while ${what}`, timing, timing.p95 / during.rest.p95, '× p95 at rest', 3)
  }
}

export function reportTenfold(figures: ServerFigures, usual?: ServerFigures) {
  const byUsual = (what: string, name: string) =>
    figure(what, figures[name], usual && figures[name].p50 / usual[name].p50, '× usual', usual && 1.5)
  table('Ten times that')
  figure('Floor', figures.floor)
  byUsual('Packing scan', 'scan')
  byUsual('Search by code', 'search')
  for (const list of LISTS) byUsual(`First page of ${list}`, list)
  figure('Server memory, peak', undefined, figures.megabytes, 'MB', 250)
  figure('The same, with labels and a backup', undefined, figures.megabytesAtMost, 'MB', 250)
}

export function reportScreen(
  { online, offline, loginKilobytes }: Awaited<ReturnType<typeof benchScreen>>,
  start?: Timing,
) {
  table('On screen')
  figure('Enter to painted verdict, online', online, online.p95 / FRAME_MS, 'frames', 2)
  figure('Enter to painted verdict, offline', offline, offline.p95 / FRAME_MS, 'frames', 2)
  figure('JavaScript of the login page, gzipped', undefined, loginKilobytes, 'kB', 350)
  figure(start ? 'Desktop, launch to ready' : 'Desktop: not run, no Electron', start)
}

export function reportImport(smallMs: number, largeMs: number) {
  table('Import')
  figure('5,000 rows', undefined, smallMs / 1000, 's')
  figure('50,000 rows', undefined, largeMs / smallMs, '× as long', 12)
}
