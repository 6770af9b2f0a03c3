// Reads the input reports of a scanner in HID POS mode. Offsets count the report id, as node-hid delivers it.
import type { HidLayout } from '@shared/bridge/types'
import { NEWLAND } from './known-devices'

const REPORT_ID = 0x02
const REPORT_BYTES = 64
const MAX_DATA_BYTES = 56
const AIM_FLAG = 0x5d
const DATA_OFFSET: Record<HidLayout, number> = { honeywell: 5, zebra: 6, newland: 2 }

/** More than the largest QR code holds. */
const MAX_MESSAGE_BYTES = 8192
const PART_TIMEOUT_MS = 1000

export type Decoded = { kind: 'code'; code: string } | { kind: 'nothing' } | { kind: 'unknown_layout' }

function detectLayout(report: Buffer, vendorId: number): HidLayout | null {
  // Newland sends no AIM id, so its data may itself begin with the flag.
  if (vendorId === NEWLAND) return 'newland'
  if (report[2] === AIM_FLAG) return 'honeywell'
  return report[2] === 0 && report[3] === AIM_FLAG ? 'zebra' : null
}

function toText(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return bytes.toString('latin1')
  }
}

/** One per device: a long code comes in several reports, which may cut a character in two. */
export class HidPosDecoder {
  private parts: Buffer[] = []
  private size = 0
  private lastPartAt = 0

  constructor(private readonly vendorId: number) {}

  push(report: Buffer, chosenLayout: HidLayout | 'auto', now: number): Decoded {
    if (report[0] !== REPORT_ID) return { kind: 'nothing' }
    const layout = chosenLayout === 'auto' ? detectLayout(report, this.vendorId) : chosenLayout
    const length = report[1] ?? 0
    if (!layout || report.length < REPORT_BYTES || length > MAX_DATA_BYTES) {
      this.reset()
      return { kind: 'unknown_layout' }
    }

    if (now - this.lastPartAt > PART_TIMEOUT_MS) this.reset()
    this.lastPartAt = now
    this.size += length
    const fits = this.size <= MAX_MESSAGE_BYTES
    if (fits) this.parts.push(report.subarray(DATA_OFFSET[layout], DATA_OFFSET[layout] + length))
    if (report.readUInt8(REPORT_BYTES - 1) & 1) return { kind: 'nothing' }

    const code = fits ? toText(Buffer.concat(this.parts)).replace(/[\r\n]+$/, '') : ''
    this.reset()
    return code ? { kind: 'code', code } : { kind: 'nothing' }
  }

  private reset(): void {
    this.parts = []
    this.size = 0
  }
}
