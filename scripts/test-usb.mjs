// Runs tests/usb on Debian's kernel under qemu, where emulated scanners meet the real drivers. Takes a name pattern.
import { execFileSync, spawn } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { build } from 'vite'
import { onPath } from './lib/programs.mjs'
import { root } from './lib/project.mjs'

const TOOLS = {
  'qemu-system-x86_64': 'qemu-system-x86',
  busybox: 'busybox-static',
  cpio: 'cpio',
  udevadm: 'udev',
}
/** Each after those that it needs. */
const MODULES =
  'configfs usb-common usbcore udc-core libcomposite usb_f_hid u_serial usb_f_acm dummy_hcd hid hid-generic usbhid cdc-acm'
const DRIVERS = ['node-hid', 'pkg-prebuilds', 'serialport', '@serialport', 'debug', 'ms', 'node-gyp-build']
const ADDONS = /(HID_hidraw-linux-x64\/.*|linux-x64\/.*glibc)\.node$/
const PATIENCE_MS = 900_000

const cache = path.join(root, 'node_modules/.cache/rampe-usb')
const kernel = path.join(cache, 'kernel')
const guest = path.join(cache, 'guest')
const output = (program, args, options) => execFileSync(program, args, { encoding: 'utf8', ...options })
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name))
const put = (source, place = source) =>
  cpSync(source, path.join(guest, place), { recursive: true, dereference: true })

/** Unpacks it without installing it. */
function fetchKernel() {
  const [name] = /linux-image-\d\S+/.exec(output('apt-cache', ['depends', 'linux-image-amd64']))
  console.log(`Fetching ${name} …`)
  mkdirSync(cache, { recursive: true })
  output('apt-get', ['download', name], { cwd: cache })
  const file = filesIn(cache).find((it) => it.endsWith('.deb'))
  output('dpkg', ['--extract', file, kernel])
  rmSync(file)
}

async function assembleGuest(pattern) {
  rmSync(guest, { recursive: true, force: true })
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    resolve: { alias: { '@shared': path.join(root, 'src/shared') } },
    build: {
      ssr: true,
      outDir: path.join(guest, 'rampe'),
      rolldownOptions: {
        input: { checks: 'tests/usb/checks.ts', station: 'tests/usb/station.ts' },
        output: { format: 'cjs', entryFileNames: '[name].js' },
      },
    },
  })
  for (const name of DRIVERS) put(path.join(root, 'node_modules', name), `rampe/node_modules/${name}`)
  put(path.join(root, 'resources/linux/70-rampe-scanners.rules'), 'rampe/shipped.rules')
  put(path.join(root, 'tests/usb/init.sh'), 'init')
  writeFileSync(path.join(guest, 'rampe/pattern'), pattern)

  const programs = { node: process.execPath, busybox: onPath('busybox'), udevadm: onPath('udevadm') }
  for (const [name, file] of Object.entries(programs)) put(file, `bin/${name}`)
  symlinkSync('udevadm', path.join(guest, 'bin/systemd-udevd'))
  const linked = [programs.node, programs.udevadm, ...filesIn(guest).filter((file) => ADDONS.test(file))]
  for (const library of new Set(output('ldd', linked).match(/\/\S+(?= \(0x)/g))) put(library)
  for (const name of ['50-udev-default', '60-serial', '70-uaccess', '71-seat', '73-seat-late'])
    put(`/lib/udev/rules.d/${name}.rules`)

  const shipped = filesIn(kernel)
  for (const [index, name] of MODULES.split(' ').entries()) {
    const file = shipped.find((it) => path.basename(it).startsWith(`${name}.ko`))
    put(file, `modules/${10 + index}-${path.basename(file)}`)
  }
  output('sh', ['-c', 'chmod -R a+rX . && find . | cpio --quiet -o -H newc > ../guest.cpio'], { cwd: guest })
}

/** qemu's own exit status says nothing of what ran inside, so the guest prints its result. */
async function boot() {
  const image = filesIn(path.join(kernel, 'boot')).find((file) => file.includes('vmlinuz'))
  const machine = '-accel tcg -m 1024 -nodefaults -nic none -display none -serial stdio -no-reboot'.split(' ')
  const system = ['-kernel', image, '-initrd', `${guest}.cpio`]
  const flags = ['-append', 'console=ttyS0 quiet loglevel=1 panic=-1 mitigations=off no_timer_check']
  const qemu = spawn('qemu-system-x86_64', [...machine, ...system, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: PATIENCE_MS,
  })
  let hasPassed = false
  for await (const line of createInterface(qemu.stdout)) {
    console.log(line)
    hasPassed ||= line === 'USB tests: passed'
  }
  return hasPassed
}

const lacking = Object.entries(TOOLS).flatMap(([program, name]) => (onPath(program) ? [] : name))
if (process.arch !== 'x64' || !onPath('apt-get') || lacking.length > 0) {
  console.error(
    `This test needs Debian on x86-64, with: apt-get install ${Object.values(TOOLS).join(' ')} libusb-1.0-0`,
  )
  process.exit(1)
}
if (!existsSync(kernel)) fetchKernel()
await assembleGuest(process.argv[2] ?? '.')
process.exit((await boot()) ? 0 : 1)
