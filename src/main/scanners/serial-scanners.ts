import { promisify } from 'node:util'
import type { SerialPort } from 'serialport'
import type { ScannerInfo, SerialPortInfo } from '@shared/bridge/types'
import { CodeAssembler, type ScanListener } from './code-assembler'
import { udevRule } from './known-devices'
import { serialReader } from './serial-lines'

/** USB ignores it, and it is what scanners on a real serial cable are sold with. */
const BAUD_RATE = 9600
/** As Linux, macOS and Windows word a port that is there, but not for us. */
const REFUSED = /denied|busy|lock/i

type Driver = typeof import('serialport')

export interface SerialOptions extends ScanListener {
  loadSerial(): Driver
  /** Nothing tells a scanner from a DMX interface or a scale, so only the ports that a person chose are opened. */
  serialPorts(): string[]
}

export async function listSerialPorts(driver: Driver): Promise<SerialPortInfo[]> {
  return (await driver.SerialPort.list()).map(({ path, pnpId, manufacturer, vendorId, productId }) => ({
    // Linux numbers ports in the order of plugging in.
    path: process.platform === 'linux' && pnpId ? `/dev/serial/by-id/${pnpId}` : path,
    name: manufacturer ?? '',
    usbId: vendorId && productId ? `${vendorId}:${productId}`.toLowerCase() : '',
  }))
}

/** Reads the scanners in serial (USB CDC) mode. */
export class SerialScanners {
  private readonly scanners = new Map<string, { info: ScannerInfo; port?: SerialPort }>()

  constructor(
    private readonly options: SerialOptions,
    private readonly onChange: () => void,
  ) {}

  list(): ScannerInfo[] {
    return [...this.scanners.values()].map(({ info }) => info)
  }

  async close(): Promise<void> {
    await Promise.all([...this.scanners.keys()].map((path) => this.drop(path)))
  }

  async refresh(): Promise<void> {
    const chosen = this.options.serialPorts()
    for (const path of this.scanners.keys()) if (!chosen.includes(path)) await this.drop(path)
    for (const path of chosen) {
      if (!this.scanners.get(path)?.port?.isOpen) await this.open(path)
    }
  }

  private async open(path: string): Promise<void> {
    const info: ScannerInfo = { id: path, name: path, usbId: '', status: 'ready' }
    try {
      const port = new (this.options.loadSerial().SerialPort)({ path, baudRate: BAUD_RATE, autoOpen: false })
      await promisify(port.open.bind(port))()
      const assembler = new CodeAssembler(this.options)
      port.on('data', serialReader(assembler))
      port.on('error', () => port.isOpen && port.close(() => undefined))
      port.on('close', () => {
        assembler.abandon()
        info.status = 'disconnected'
        this.onChange()
      })
      await assembler.settled
      this.scanners.set(path, { info: Object.assign(info, await this.describe(path)), port })
    } catch (error) {
      if (!REFUSED.test(String(error)))
        return void this.scanners.set(path, { info: { ...info, status: 'disconnected' } })
      const known = await this.describe(path)
      const rule = /denied/i.test(String(error)) ? udevRule('tty', known.usbId) : undefined
      this.scanners.set(path, { info: { ...info, ...known, status: 'no_permission', udevRule: rule } })
    }
  }

  private async describe(path: string): Promise<Pick<ScannerInfo, 'name' | 'usbId'>> {
    const ports = await listSerialPorts(this.options.loadSerial()).catch(() => [])
    const found = ports.find((port) => port.path === path)
    return { name: `${found?.name ?? ''} ${path}`.trim(), usbId: found?.usbId ?? '' }
  }

  private async drop(path: string): Promise<void> {
    const port = this.scanners.get(path)?.port
    this.scanners.delete(path)
    if (port?.isOpen) await new Promise((resolve) => port.close(resolve))
  }
}
