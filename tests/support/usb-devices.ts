const hidPos = { usagePage: 0x8c, usage: 0x02, release: 1, interface: 0 }

/** Scanners as node-hid lists them. */
export const DEVICES = {
  honeywell: { ...hidPos, path: 'hid/honeywell', vendorId: 0x0c2e, productId: 0x1007, product: 'Xenon 1900' },
  zebra: { ...hidPos, path: 'hid/zebra', vendorId: 0x05e0, productId: 0x2100, product: 'DS2208' },
  newland: { ...hidPos, path: 'hid/newland', vendorId: 0x1eab, productId: 0x0c10, product: 'FM30' },
}
export type Make = keyof typeof DEVICES

const HEADERS = { honeywell: ']Q1', zebra: '\0]Q1', newland: '' }

/** The reports in which that make of scanner sends a code. */
export function reportsFor(code: string, make: Make) {
  const bytes = Buffer.from(code)
  return Array.from({ length: Math.ceil(bytes.length / 56) }, (_, index) => {
    const part = bytes.subarray(index * 56, (index + 1) * 56)
    const report = Buffer.concat([Buffer.of(0x02, part.length), Buffer.from(HEADERS[make]), part], 64)
    report[63] = (index + 1) * 56 < bytes.length ? 1 : 0
    return report
  })
}
