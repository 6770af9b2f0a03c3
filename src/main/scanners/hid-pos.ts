// Reads the input reports of a scanner in HID POS mode. Offsets count the report id, as node-hid delivers it.
import type { HidLayout } from '@shared/bridge/types'
import type { CodeAssembler } from './code-assembler'
import { NEWLAND } from './known-devices'

const REPORT_ID = 0x02
const REPORT_BYTES = 64
const MAX_DATA_BYTES = 56
const AIM_FLAG = 0x5d
const DATA_OFFSET: Record<HidLayout, number> = { honeywell: 5, zebra: 6, newland: 2 }

export const isScanReport = (report: Buffer): boolean => report[0] === REPORT_ID

function detectLayout(report: Buffer, vendorId: number): HidLayout | null {
  // Newland sends no AIM id, so its data may itself begin with the flag.
  if (vendorId === NEWLAND) return 'newland'
  if (report[2] === AIM_FLAG) return 'honeywell'
  return report[2] === 0 && report[3] === AIM_FLAG ? 'zebra' : null
}

/** One per device, since a long code comes in several reports. */
export class HidPosDecoder {
  private symbology = ''

  constructor(
    private readonly vendorId: number,
    private readonly assembler: CodeAssembler,
  ) {}

  /** Returns false for a report that fits no layout. */
  push(report: Buffer, chosenLayout: HidLayout | 'auto'): boolean {
    const layout = chosenLayout === 'auto' ? detectLayout(report, this.vendorId) : chosenLayout
    const length = report[1] ?? 0
    if (!layout || report.length < REPORT_BYTES || length > MAX_DATA_BYTES) {
      this.assembler.doubt()
      return false
    }
    const start = DATA_OFFSET[layout]
    // Every part of a code repeats its AIM id, so another id begins another code.
    const symbology = report.toString('latin1', 2, start)
    if (symbology !== this.symbology) this.assembler.abandon()
    this.symbology = symbology
    this.assembler.add(report.subarray(start, start + length))
    const continues = report.readUInt8(REPORT_BYTES - 1) & 1
    if (!continues) this.assembler.end()
    return true
  }
}
