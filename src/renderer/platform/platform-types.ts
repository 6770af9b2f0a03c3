import type { CallInput } from '@shared/bridge/channels'
import type {
  Connection,
  DesktopOptions,
  DesktopState,
  Printer,
  ScannerList,
  SerialPortInfo,
  ServerProbe,
  ServerState,
  Sound,
  UpdateState,
} from '@shared/bridge/types'

type Unsubscribe = () => void

export interface Secrets {
  get(instanceId: string, name: string): Promise<string | null>
  set(instanceId: string, name: string, value: string): Promise<void>
  remove(instanceId: string, name: string): Promise<void>
  /** False if they are only in memory, and so gone when Rampe closes. */
  arePersistent(): Promise<boolean>
}

/** The station's settings that concern its hardware. */
export interface DevicePreferences {
  sounds: boolean
  scannerBeep: boolean
  printer: string | null
}

/** What only the desktop app can do. */
export interface Desktop {
  state(): Promise<DesktopState>
  configure(options: Partial<DesktopOptions>): Promise<DesktopState>
  /** Waits for the embedded server to start. */
  serverState(): Promise<ServerState>
  probe(url: string, fingerprint: string | null): Promise<ServerProbe>
  connect(connection: Connection): Promise<ServerState>
  /** Replaces this PC's damaged database with its newest backup. */
  recover(): Promise<ServerState>
  unlock(adminToken: string): Promise<boolean>
  lock(): Promise<void>
  flushStorage(): Promise<void>
  printers(): Promise<Printer[]>
  scanners(): Promise<ScannerList>
  onScanners(listener: (list: ScannerList) => void): Unsubscribe
  serialPorts(): Promise<SerialPortInfo[]>
  onIncompleteScan(listener: () => void): Unsubscribe
  /** Secrets that were reported missing may be there now. */
  onKeychainOpened(listener: () => void): Unsubscribe
  /** Adds the logs to what the window knows. False if the person cancelled. */
  saveSupportFile(name: string, station: CallInput<'support:save'>['station']): Promise<boolean>
  update(): Promise<UpdateState>
  onUpdate(listener: (update: UpdateState) => void): Unsubscribe
  /** Also downloads what it finds. */
  checkForUpdate(): Promise<UpdateState>
  installUpdate(): Promise<void>
  onLeaveKiosk(listener: () => void): Unsubscribe
}

export interface Platform {
  isDesktop: boolean
  desktop: Desktop | null
  /** Empty for the page's own origin; null if the desktop is not set up yet or its own server does not start. */
  serverUrl(): Promise<string | null>
  secrets: Secrets
  setPreferences(preferences: DevicePreferences): void
  playSound(sound: Sound): void
  /** Scans from USB scanners that are not keyboards. Screens use `useScanner` instead. */
  onScan(listener: (code: string) => void): Unsubscribe
  /** The computer woke up, or the tab came back into view. */
  onWake(listener: () => void): Unsubscribe
  saveFile(name: string, blob: Blob): Promise<void>
  /** Prints without a dialog on the station's printer. With none, the person gets the file. */
  printPdf(
    blob: Blob,
    page: { widthMm: number; heightMm: number; name?: string },
  ): Promise<'printed' | 'saved'>
  copyText(text: string): Promise<void>
}
