import { z } from 'zod'
import type { SCANNER_STATUSES } from '../scanner-statuses'
import { HID_LAYOUTS, MAX_SERIAL_PORTS, SERIAL_PORT, SOUNDS } from './constants'

export const sound = z.enum(SOUNDS)
export type Sound = z.output<typeof sound>

export const serverAddress = z.url({ protocol: /^https?$/ }).max(500)

/** SHA-256 of a certificate, as pairs of hex digits joined by colons. */
export const fingerprint = z.string().regex(/^[0-9A-F]{2}(:[0-9A-F]{2}){31}$/)

/** Where this desktop's data lives. */
export const connection = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('demo') }),
  z.object({ kind: z.literal('local') }),
  z.object({ kind: z.literal('remote'), url: serverAddress, fingerprint: fingerprint.nullable() }),
])
export type Connection = z.output<typeof connection>

export type HidLayout = (typeof HID_LAYOUTS)[number]

/** The settings that the main process needs before a window exists. */
export const desktopOptions = z.object({
  kiosk: z.boolean(),
  startWithSystem: z.boolean(),
  serveStations: z.boolean(),
  hidLayout: z.enum(['auto', ...HID_LAYOUTS]),
  /** The ports that have a scanner in serial mode. */
  serialPorts: z.array(z.string().max(300).regex(SERIAL_PORT)).max(MAX_SERIAL_PORTS),
})
export type DesktopOptions = z.output<typeof desktopOptions>

export interface DesktopState extends DesktopOptions {
  version: string
  connection: Connection | null
  /** Whether this PC already holds a warehouse of its own. */
  hasLocalData: boolean
  /** How other stations reach this PC while it serves them. */
  sharing: { urls: string[]; fingerprint: string } | null
  logFile: string
}

/** This PC's own database is damaged. */
export interface Damage {
  /** When the newest usable backup was made. */
  backupAt: string | null
  /** Where backups are looked for. */
  folder: string
}

export type ServerState =
  | { status: 'not_set_up' }
  | { status: 'ready'; url: string; setupCode: string | null }
  | { status: 'failed'; message: string; damage?: Damage }

export type ServerProbe =
  | { result: 'ok' }
  | { result: 'untrusted'; fingerprint: string }
  | { result: 'not_rampe' }
  | { result: 'unreachable'; message: string }

export type ScannerStatus = (typeof SCANNER_STATUSES)[number]

export interface ScannerInfo {
  id: string
  name: string
  /** Vendor and product, such as `0c2e:1007`; empty for a serial port that does not say. */
  usbId: string
  status: ScannerStatus
  /** With `unknown_layout`, the report in hex. */
  report?: string
  /** With `no_permission` on Linux, the line that grants it. */
  udevRule?: string
}

export interface SerialPortInfo {
  path: string
  name: string
  usbId: string
}

export interface ScannerList {
  /** Why no USB device can be listed at all. */
  driverError: string | null
  scanners: ScannerInfo[]
}

export interface Printer {
  name: string
  label: string
}

export type UpdateState =
  | { status: 'no_source' | 'unchecked' | 'current' }
  | { status: 'waits_for_server' | 'downloading'; version: string }
  /** With `needsPassword`, the system will ask for one, so it is not installed unattended. */
  | { status: 'ready'; version: string; needsPassword: boolean }
  | { status: 'failed'; message: string }
