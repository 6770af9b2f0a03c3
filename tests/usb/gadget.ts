// A USB device that the kernel makes up, through its gadget framework.
import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  rmdirSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'

// The items of a HID report descriptor.
const page = (id) => [0x06, id & 0xff, id >> 8]
const usage = (id) => [0x09, id]
const collection = (...items) => [0xa1, 0x01, 0x15, 0x00, 0x26, 0xff, 0x00, 0x75, 0x08, ...items.flat(), 0xc0]
const reportId = (id) => [0x85, id]
const input = (bytes) => [...usage(0), 0x95, bytes, 0x81, 0x02]
const output = (bytes) => [...usage(0), 0x95, bytes, 0x91, 0x02]
const hid = (length, ...items) => ({
  kind: 'hid',
  settings: { report_length: length, report_desc: Buffer.from(items.flat()) },
})

/** A device's interfaces. Rampe reads a report by its offsets, so the fields inside need no names here. */
export const HID_POS = hid(
  64,
  page(0x8c),
  usage(0x02),
  collection(reportId(2), input(63), reportId(4), output(1)),
)
export const KEYBOARD = hid(8, page(0x01), usage(0x06), collection(page(0x07), input(8)))
export const PROPRIETARY = hid(64, page(0xff45), usage(0x01), collection(input(64)))
export const SERIAL = { kind: 'acm', settings: {} }

const NOT_NOW = ['EAGAIN', 'ESHUTDOWN']
let count = 0

export class Gadget {
  static readonly all = new Set<Gadget>()
  private readonly folder = `/sys/kernel/config/usb_gadget/scanner${count++}`
  private readonly functions: string[]
  private readonly socket = Gadget.all.size
  private ends: number[] = []

  /** Plugs it in. */
  constructor(usbId: string, interfaces = [HID_POS]) {
    Gadget.all.add(this)
    for (const name of ['', 'strings/0x409', 'configs/only.1']) mkdirSync(this.at(name))
    const [vendor, product] = usbId.split(':')
    this.set({
      idVendor: `0x${vendor}`,
      idProduct: `0x${product}`,
      'strings/0x409/manufacturer': 'Emulated',
      'strings/0x409/product': 'Scanner',
    })
    this.functions = interfaces.map(({ kind, settings }, index) => {
      const name = `${kind}.${index}`
      mkdirSync(this.at(`functions/${name}`))
      this.set(settings, `functions/${name}/`)
      symlinkSync(this.at(`functions/${name}`), this.at(`configs/only.1/${name}`))
      return name
    })
    this.plugIn()
  }

  plugIn() {
    this.set({ UDC: `dummy_udc.${this.socket}` })
    this.ends = this.functions.map((name) => {
      const read = (file) => readFileSync(this.at(`functions/${name}/${file}`), 'utf8').trim()
      const isSerial = name.startsWith('acm')
      const node = isSerial ? `/dev/ttyGS${read('port_num')}` : `/dev/hidg${read('dev').split(':')[1]}`
      const end = openSync(node, constants.O_RDWR | constants.O_NONBLOCK | constants.O_NOCTTY)
      if (isSerial) execFileSync('stty', ['-F', node, 'raw', '-echo'])
      return end
    })
  }

  unplug() {
    if (this.ends.length === 0) return
    this.ends.splice(0).forEach((end) => closeSync(end))
    this.set({ UDC: '\n' })
  }

  /** The kernel has only four HID functions to give out. */
  remove() {
    this.unplug()
    for (const name of this.functions) {
      unlinkSync(this.at(`configs/only.1/${name}`))
      rmdirSync(this.at(`functions/${name}`))
    }
    Gadget.all.delete(this)
  }

  /** Like a scanner, it holds each packet until the computer takes it. */
  async send(packets: Buffer[], { gapMs = 0, through = 0 } = {}) {
    for (const packet of packets) {
      while (this.attempt(() => writeSync(this.ends[through], packet)) === 0) await sleep(1)
      if (gapMs) await sleep(gapMs)
    }
  }

  /** What the computer has written to it, in hex. */
  received() {
    const bytes = Buffer.alloc(64)
    return bytes.toString(
      'hex',
      0,
      this.attempt(() => readSync(this.ends[0], bytes)),
    )
  }

  private attempt(transfer: () => number) {
    try {
      return transfer()
    } catch (error) {
      if (NOT_NOW.includes(error.code)) return 0
      throw error
    }
  }

  private at(name: string) {
    return `${this.folder}/${name}`
  }

  private set(values: object, prefix = '') {
    for (const [name, value] of Object.entries(values))
      writeFileSync(this.at(prefix + name), Buffer.isBuffer(value) ? value : String(value))
  }
}
