import type { Device, HIDAsync } from 'node-hid'
import type { HidLayout, ScannerInfo, ScannerList, Sound } from '@shared/bridge/types'
import { HidPosDecoder } from './hid-pos'
import { findScanners, hasBeeper } from './known-devices'

/** node-hid has no event for plugging in. */
const POLL_MS = 2000
/** A later sound is not the answer to that scanner's scan. */
const BEEP_WITHIN_MS = 3000
const BEEPS: Partial<Record<Sound, number[]>> = { done: [0x04, 0x40], error: [0x04, 0x20] }

interface Options {
  loadDriver(): typeof import('node-hid')
  layout(): HidLayout | 'auto'
  onScan(code: string): void
  onChange(list: ScannerList): void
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
export class UsbScanners {
  private readonly scanners = new Map<string, Scanner>()
  private driverError: string | null = null
  private lastScan: { scanner: Scanner; at: number } | undefined
  private published = ''
  private polling: Promise<void> | undefined
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly options: Options) {}

  start(): void {
    const poll = (): void => {
      this.polling ??= this.refresh().finally(() => (this.polling = undefined))
    }
    poll()
    this.timer = setInterval(poll, POLL_MS)
  }

  async stop(): Promise<void> {
    clearInterval(this.timer)
    await this.polling
    await Promise.all([...this.scanners.values()].map((scanner) => this.drop(scanner)))
  }

  list(): ScannerList {
    return { driverError: this.driverError, scanners: [...this.scanners.values()].map(({ info }) => info) }
  }

  /** Sounds on the scanner that was just used. */
  beep(sound: Sound): void {
    const report = BEEPS[sound]
    if (!report || !this.lastScan || Date.now() - this.lastScan.at > BEEP_WITHIN_MS) return
    const { device, handle } = this.lastScan.scanner
    // The speaker is the main signal, so a beep that fails is no loss.
    if (hasBeeper(device)) handle?.write(report).catch(() => undefined)
  }

  private async refresh(): Promise<void> {
    try {
      const found = findScanners(await this.options.loadDriver().devicesAsync())
      this.driverError = null
      for (const [path, scanner] of this.scanners) if (!found.has(path)) await this.drop(scanner)
      for (const [path, { device, mode }] of found) {
        if (this.scanners.get(path)?.handle) continue
        const scanner = { device, info: describe(path, device, mode === 'hid_pos' ? 'ready' : mode) }
        if (mode === 'hid_pos') await this.open(scanner)
        this.scanners.set(path, scanner)
      }
    } catch (error) {
      this.driverError = String(error).split('\n')[0] ?? ''
    }
    this.publish()
  }

  private async open(scanner: Scanner): Promise<void> {
    try {
      scanner.handle = await this.options.loadDriver().HIDAsync.open(scanner.info.id)
    } catch {
      scanner.info.status = 'no_permission'
      return
    }
    const decoder = new HidPosDecoder(scanner.device.vendorId)
    // Unplugging comes as an error. If the scanner is still there, the next poll opens it again.
    scanner.handle.on('error', () => void this.drop(scanner))
    scanner.handle.on('data', (report: Buffer) => {
      const decoded = decoder.push(report, this.options.layout(), Date.now())
      if (decoded.kind === 'nothing') return
      if (decoded.kind === 'code') {
        scanner.info = describe(scanner.info.id, scanner.device, 'ready')
        this.lastScan = { scanner, at: Date.now() }
        this.options.onScan(decoded.code)
      } else {
        scanner.info = { ...scanner.info, status: 'unknown_layout', report: report.toString('hex') }
      }
      this.publish()
    })
  }

  private async drop(scanner: Scanner): Promise<void> {
    const { handle } = scanner
    scanner.handle = undefined
    this.scanners.delete(scanner.info.id)
    this.publish()
    await handle?.close().catch(() => undefined)
  }

  private publish(): void {
    const list = this.list()
    const text = JSON.stringify(list)
    if (text !== this.published) this.options.onChange(list)
    this.published = text
  }
}
