// Runs inside the guest that scripts/test-usb.mjs boots.
import { deepEqual, equal, match } from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { appendFileSync, renameSync } from 'node:fs'
import { after, afterEach, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { RECORDED } from '../support/recorded-reports'
import { reportsFor } from '../support/usb-devices'
import { Gadget, HID_POS, KEYBOARD, PROPRIETARY, SERIAL } from './gadget'
import { eventually, RunningStation } from './running-station'

const HONEYWELL = '0c2e:1007'
const ZEBRA = '05e0:2100'
const LONG = 'Länge '.repeat(70)
const reports = (...codes) => codes.flatMap((code) => reportsFor(code, 'honeywell'))
const station = new RunningStation()

async function ready(usbId = HONEYWELL, interfaces = undefined) {
  const scanner = new Gadget(usbId, interfaces)
  await station.shows('ready')
  return scanner
}

/** Does what the station page says for a scanner that it may not open. */
async function followAdvice(scanner) {
  await station.shows('no_permission')
  await eventually(() => typeof station.list.scanners[0].udevRule, 'string')
  appendFileSync('/etc/udev/rules.d/70-rampe-local.rules', `${station.list.scanners[0].udevRule}\n`)
  execFileSync('udevadm', ['control', '--reload'])
  scanner.unplug()
  scanner.plugIn()
  await station.shows('ready')
}

afterEach(async () => {
  Gadget.all.forEach((gadget) => gadget.remove())
  await station.ask('choosePorts', [])
  await station.shows()
  station.codes.length = 0
})
after(() => station.stop())

for (const [make, usbId] of [
  ['honeywell', HONEYWELL],
  ['zebra', ZEBRA],
]) {
  test(`with the shipped udev rule, the crew's account reads what a ${make} once sent`, async () => {
    await (await ready(usbId)).send([...RECORDED[make].barcode, ...RECORDED[make].qr])
    await eventually(() => station.codes.map((code) => code?.length), [12, 445])
    match(station.codes.join(), /^306030209223,Lorem ipsum .* laborum\.$/)
  })
}

test('500 codes in a row and one of 7 kB arrive in order, although the process is busy for 3 s', async () => {
  const scanner = await ready()
  const codes = [...Array.from({ length: 500 }, (_, index) => `P${index}`), LONG.repeat(14)]
  await station.ask('beBusyAtNextReport', 3000)
  await scanner.send(reports(...codes))
  await station.hasRead(codes)
})

test('a long code arrives whole although the process is busy in its middle', async () => {
  const scanner = await ready()
  await station.ask('beBusyAtNextReport', 1200)
  await scanner.send(reports(LONG))
  await station.hasRead([LONG])
})

test('a long code in which the scanner pauses is no scan', async () => {
  const scanner = await ready()
  await scanner.send(reports(LONG).slice(0, -1))
  await sleep(3000)
  await scanner.send([reports(LONG).at(-1), ...reports('NEXT')])
  await station.hasRead([null, 'NEXT'])
})

for (const gapMs of [0, 10, 20]) {
  test(`no part of a code that waited for the opening is a scan, at ${gapMs} ms a report`, async () => {
    const scanner = new Gadget(HONEYWELL)
    await scanner.send(reports(LONG), { gapMs })
    await station.shows('ready')
    await scanner.send(reports('NEXT'))
    await eventually(() => station.codes.at(-1), 'NEXT')
    deepEqual(station.codes.filter(Boolean), ['NEXT'])
  })
}

test('unplugging in the middle of a code loses only that code, and leaves nothing open', async () => {
  const scanner = await ready()
  for (const round of ['R1', 'R2', 'R3']) {
    await scanner.send(reports(round, LONG).slice(0, 4), { gapMs: 50 })
    scanner.unplug()
    await station.hasRead([round, null])
    await station.shows()
    scanner.plugIn()
    await station.shows('ready')
  }
  equal(station.openDevices().length, 1)
})

test('two scanners of one model do not mix their codes, and the one that scanned beeps', async () => {
  const [left, right] = [new Gadget(HONEYWELL), new Gadget(HONEYWELL)]
  await station.shows('ready', 'ready')
  const codes = ['L'.repeat(300), 'R'.repeat(300)]
  await Promise.all([left, right].map((scanner, index) => scanner.send(reports(codes[index]), { gapMs: 10 })))
  await eventually(() => station.codes.toSorted(), codes)

  for (const [sound, bytes] of [
    ['done', '0440'],
    ['error', '0420'],
  ]) {
    station.codes.length = 0
    await right.send(reports('R'))
    await station.hasRead(['R'])
    await station.ask('beep', sound)
    await eventually(() => right.received(), bytes)
  }
  equal(left.received(), '')
})

test('of a scanner with several interfaces only HID POS is opened', async () => {
  const scanner = await ready(HONEYWELL, [KEYBOARD, HID_POS, PROPRIETARY])
  await scanner.send(reports('POS'), { through: 1 })
  await station.hasRead(['POS'])
  equal(station.openDevices().length, 1)
})

test('scanners in other modes are listed and not opened, and an office keyboard is neither', async () => {
  new Gadget('046d:c31c', [KEYBOARD])
  new Gadget('05e0:1200', [KEYBOARD])
  new Gadget('05e0:1900', [PROPRIETARY])
  await station.shows('keyboard', 'unsupported_mode')
  deepEqual(station.openDevices(), [])
})

test('a scanner of an unknown vendor is read once the line that Rampe shows is added', async () => {
  const scanner = new Gadget('1234:00ab')
  await followAdvice(scanner)
  await scanner.send(reports('A1'))
  await station.hasRead(['A1'])
})

test('a scanner in serial mode is offered, read, and found again after unplugging', async () => {
  const scanner = new Gadget('1234:00cd', [SERIAL])
  const offered = async () => (await station.ask('listPorts')).filter(({ usbId }) => usbId === '1234:00cd')
  await eventually(async () => (await offered()).length, 1)
  const [{ path }] = await offered()
  match(path, /^\/dev\/serial\/by-id\/usb-Emulated_Scanner/)
  await station.ask('choosePorts', [path])
  await followAdvice(scanner)
  await scanner.send([Buffer.from(`A1\r${LONG}\r`)])
  await station.hasRead(['A1', LONG])

  scanner.unplug()
  await station.shows('disconnected')
  scanner.plugIn()
  await station.shows('ready')
  await scanner.send([Buffer.from('B2\r\n')])
  await station.hasRead(['B2'])
})

test('a missing libusb is named, installing it needs no restart, and Rampe ends cleanly with a scanner open', async () => {
  const library = '/lib/x86_64-linux-gnu/libusb-1.0.so.0'
  renameSync(library, `${library}.away`)
  const second = new RunningStation()
  try {
    await eventually(() => /libusb/.test(second.list.driverError), true)
    renameSync(`${library}.away`, library)
    await ready()
    await second.shows('ready')
  } finally {
    deepEqual(await second.stop(), [0, null])
  }
})
