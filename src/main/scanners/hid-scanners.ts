import type { Device, HIDAsync } from 'node-hid'
import type { HidLayout, ScannerInfo, Sound } from '@shared/bridge/types'
import { CodeAssembler, type ScanListener } from './code-assembler'
import { HidPosDecoder, isScanReport } from './hid-pos'
import { findScanners, hasBeeper, udevRule } from './known-devices'

/** A later sound is not the answer to that scanner's scan. */
const BEEP_WITHIN_MS = 3000
const BEEPS: Partial<Record<Sound, number[]>> = { done: [0x04, 0x40], error: [0x04, 0x20] }

export interface HidOptions extends ScanListener {
  loadHid(): typeof import('node-hid')
  layout(): HidLayout | 'auto'
}

interface Scanner {
  device: Device
  info: ScannerInfo
  handle?: HIDAsync
}

function describe(path: string, device: Device, status: ScannerInfo['status']): ScannerInfo {
  const usbId = [device.vendorId, device.productId].map((id) => id.toString(16).padStart(4, '0')).join(':')
  const name = [device.manufacturer, device.product].filter(Boolean).join(' ') || usbId
  return { id: path, name, usbId, status }
}

/** Reads every scanner in HID POS mode. One that acts as a keyboard is only listed: it types by itself. */
export class HidScanners {
  driverError: string | null = null
  private readonly scanners = new Map<string, Scanner>()
  private lastScan: { scanner: Scanner; at: number } | undefined

  constructor(
    private readonly options: HidOptions,
    private readonly onChange: () => void,
  ) {}

  list(): ScannerInfo[] {
    return [...this.scanners.values()].map(({ info }) => info)
  }

  async close(): Promise<void> {
    await Promise.all([...this.scanners.values()].map((scanner) => this.drop(scanner)))
  }

  /** Sounds on the scanner that was just used. */
  beep(sound: Sound): void {
    const report = BEEPS[sound]
    if (!report || !this.lastScan || Date.now() - this.lastScan.at > BEEP_WITHIN_MS) return
    const { device, handle } = this.lastScan.scanner
    // The speaker is the main signal, so a beep that fails is no loss.
    if (hasBeeper(device)) handle?.write(report).catch(() => undefined)
  }

  async refresh(): Promise<void> {
    try {
      const found = findScanners(await this.options.loadHid().devicesAsync())
      this.driverError = null
      for (const [path, scanner] of this.scanners) if (!found.has(path)) await this.drop(scanner)
      for (const [path, { device, mode }] of found) {
        if (this.scanners.get(path)?.handle) continue
        const scanner = { device, info: describe(path, device, mode === 'hid_pos' ? 'ready' : mode) }
        if (mode === 'hid_pos') await this.open(scanner)
        else this.scanners.set(path, scanner)
      }
    } catch (error) {
      this.driverError = String(error).split('\n')[0] ?? ''
    }
  }

  private async open(scanner: Scanner): Promise<void> {
    const { id, usbId } = scanner.info
    try {
      scanner.handle = await this.options.loadHid().HIDAsync.open(id)
    } catch {
      scanner.info = { ...scanner.info, status: 'no_permission', udevRule: udevRule('hidraw', usbId) }
      return void this.scanners.set(id, scanner)
    }
    const assembler = new CodeAssembler(this.options)
    const decoder = new HidPosDecoder(scanner.device.vendorId, assembler)
    // Unplugging comes as an error. If the scanner is still there, the next poll opens it again.
    scanner.handle.on('error', () => {
      assembler.abandon()
      void this.drop(scanner)
    })
    scanner.handle.on('data', (report: Buffer) => {
      if (!isScanReport(report)) return
      this.lastScan = { scanner, at: Date.now() }
      const isUnderstood = decoder.push(report, this.options.layout())
      scanner.info = describe(id, scanner.device, isUnderstood ? 'ready' : 'unknown_layout')
      if (!isUnderstood) scanner.info.report = report.toString('hex')
      this.onChange()
    })
    await assembler.settled
    if (scanner.handle) this.scanners.set(id, scanner)
  }

  private async drop(scanner: Scanner): Promise<void> {
    const { handle } = scanner
    scanner.handle = undefined
    this.scanners.delete(scanner.info.id)
    this.onChange()
    await handle?.close().catch(() => undefined)
  }
}
