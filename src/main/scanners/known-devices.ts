import type { Device } from 'node-hid'

export const NEWLAND = 0x1eab
const ZEBRA = 0x05e0
/** Honeywell itself, Hand Held Products and Youjie. */
const HONEYWELL = [0x0c2e, 0x0536, 0x23d0]
const DATALOGIC = [0x05f9, 0x080c]
const OPTICON = 0x065a
const INTERMEC = 0x067e

/** resources/linux/70-rampe-scanners.rules names the same. */
export const SCANNER_VENDORS = [...HONEYWELL, ZEBRA, ...DATALOGIC, NEWLAND, OPTICON, INTERMEC]

/** The line that lets whoever is signed in at a Linux PC open this device. */
export function udevRule(subsystem: 'hidraw' | 'tty', usbId: string): string | undefined {
  const [vendor, product] = usbId.split(':')
  if (process.platform !== 'linux' || !product) return undefined
  return `SUBSYSTEM=="${subsystem}", ATTRS{idVendor}=="${vendor}", ATTRS{idProduct}=="${product}", TAG+="uaccess"`
}

export type Mode = 'hid_pos' | 'keyboard' | 'unsupported_mode'

/** Null for a device that is no scanner. SNAPI and IBM hand-held are the usual unsupported modes. */
function modeOf({ vendorId, usagePage, usage }: Device): Mode | null {
  if (usagePage === 0x8c && usage === 0x02) return 'hid_pos'
  if (!SCANNER_VENDORS.includes(vendorId)) return null
  return usagePage === 0x01 && usage === 0x06 ? 'keyboard' : 'unsupported_mode'
}

/** Only Honeywell documents its beeper. To a Newland the same report is the start of a command. */
export function hasBeeper({ vendorId }: Device): boolean {
  return HONEYWELL.includes(vendorId)
}

const isSameScanner = (a: Device, b: Device): boolean =>
  a.vendorId === b.vendorId && a.productId === b.productId && a.serialNumber === b.serialNumber

/** A scanner is listed once per interface and usage. Keeps, for each, the entry in its best mode. */
export function findScanners(devices: Device[]): Map<string, { device: Device; mode: Mode }> {
  const found = new Map<string, { device: Device; mode: Mode }>()
  for (const mode of ['hid_pos', 'keyboard', 'unsupported_mode'] as const) {
    const better = [...found.values()]
    for (const device of devices) {
      if (!device.path || found.has(device.path) || modeOf(device) !== mode) continue
      if (!better.some((other) => isSameScanner(other.device, device)))
        found.set(device.path, { device, mode })
    }
  }
  return found
}
