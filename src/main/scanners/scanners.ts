import type { ScannerList, Sound } from '@shared/bridge/types'
import { HidScanners, type HidOptions } from './hid-scanners'
import { SerialScanners, type SerialOptions } from './serial-scanners'

/** Neither driver has an event for plugging in. */
const POLL_MS = 2000

interface Options extends HidOptions, SerialOptions {
  onChange(list: ScannerList): void
}

/** Every scanner that Rampe reads by itself, and so without the keyboard's focus. */
export class Scanners {
  private readonly hid: HidScanners
  private readonly serial: SerialScanners
  private published = ''
  private polling: Promise<unknown> | undefined
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly options: Options) {
    this.hid = new HidScanners(options, () => this.publish())
    this.serial = new SerialScanners(options, () => this.publish())
  }

  start(): void {
    const poll = (): void => {
      this.polling ??= Promise.all([this.hid.refresh(), this.serial.refresh()]).finally(() => {
        this.polling = undefined
        this.publish()
      })
    }
    poll()
    this.timer = setInterval(poll, POLL_MS)
  }

  async stop(): Promise<void> {
    clearInterval(this.timer)
    await this.polling
    await Promise.all([this.hid.close(), this.serial.close()])
  }

  list(): ScannerList {
    return { driverError: this.hid.driverError, scanners: [...this.hid.list(), ...this.serial.list()] }
  }

  beep(sound: Sound): void {
    this.hid.beep(sound)
  }

  private publish(): void {
    const list = this.list()
    const text = JSON.stringify(list)
    if (text !== this.published) this.options.onChange(list)
    this.published = text
  }
}
