// Runs every suite that this machine can run, and names the others. With --require-all, those fail the run.
// --long adds the rest of the API's tests on PostgreSQL, the accessibility checks, and the tests tagged @long.
import { existsSync, readFileSync, statfsSync } from 'node:fs'
import {
  browserOnPath,
  electronBinary,
  hasDisplay,
  hasLabelDrivers,
  onPath,
  postgresBinaries,
} from './lib/programs.mjs'
import { installAndBuild, run } from './lib/project.mjs'
import { hasCommit, RELEASES } from './lib/releases.mjs'

const node = (...args) => run(process.execPath, args)
const playwright = (...args) => node('node_modules/@playwright/test/cli.js', ...args)

async function ensureBrowser() {
  const { chromium } = await import('@playwright/test')
  if (browserOnPath() || existsSync(chromium.executablePath())) return true
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    console.log('There is no browser on PATH, so Chromium is being installed with apt-get.')
    if (run('apt-get', ['update', '-qq']) && run('apt-get', ['install', '-qqy', 'chromium-headless-shell']))
      return true
  }
  console.log("There is no browser on PATH, so Playwright's Chromium is being installed.")
  return playwright('install', 'chromium')
}

function whyNoDesktop() {
  if (!hasDisplay() && !onPath('Xvfb')) return 'there is neither a display nor Xvfb'
  if (process.platform === 'linux' && !(onPath('dbus-daemon') && onPath('gnome-keyring-daemon'))) {
    return 'it needs dbus-daemon and gnome-keyring-daemon'
  }
  return electronBinary() ? undefined : 'the Electron binary is missing and could not be downloaded'
}

/** The tests end processes but never the machine, so they need not wait for a disk. */
function keepFilesInMemory(folder = '/dev/shm') {
  // Some tests put programs there, which a container may forbid.
  if (process.platform !== 'linux' || /\/dev\/shm .*noexec/.test(readFileSync('/proc/mounts', 'utf8'))) return
  const { bavail, bsize } = existsSync(folder) ? statfsSync(folder) : {}
  if (bavail * bsize > 4e9) process.env.TMPDIR ??= folder
}

installAndBuild()
keepFilesInMemory()
process.env.RAMPE_SERVER_BUILT = '1'
const noDesktop = whyNoDesktop()
const notRun = [
  noDesktop && `Not run: the desktop suite, because ${noDesktop}.`,
  !noDesktop && !onPath('socat') && 'Not run: the test of serial scanners, because socat is not installed.',
  !hasLabelDrivers() &&
    "Not run: the tests with Dymo's and Brother's drivers, because they are not installed.",
  !postgresBinaries() && 'Not run: the PostgreSQL suite, because PostgreSQL is not installed.',
].filter(Boolean)

const isLong = process.argv.includes('--long')
const unlessLong = (...flags) => (isLong ? [] : flags)
if (!isLong) process.env.RAMPE_TESTS_SHORT = '1'
const hasBrowser = await ensureBrowser()
const projects = [hasBrowser && '--project=browser', !noDesktop && '--project=desktop'].filter(Boolean)
const results = {
  'Unit and API tests': node(
    'node_modules/vitest/vitest.mjs',
    'run',
    ...unlessLong('--project=!api-postgres', '--testNamePattern=^(?!.*@long)'),
  ),
  [noDesktop ? 'Browser tests' : 'Browser and desktop tests']:
    projects.length > 0 &&
    playwright('test', ...projects, ...unlessLong('--grep-invert=@long')) &&
    hasBrowser,
}

for (const [suite, passed] of Object.entries(results))
  console.log(`${suite}: ${passed ? 'passed' : 'FAILED'}`)
for (const line of notRun) console.log(line)
// No machine can install a history, so this fails no run.
for (const { version } of RELEASES.filter((release) => !hasCommit(release)))
  console.log(
    `Not run: the simulation with stations of release ${version}, because its commit is not in this checkout.`,
  )
const lacksRequired = notRun.length > 0 && process.argv.includes('--require-all')
process.exit(Object.values(results).every(Boolean) && !lacksRequired ? 0 : 1)
