// Everything that crosses between the window and the main process.
import { z } from 'zod'
import {
  connection,
  desktopOptions,
  fingerprint,
  serverAddress,
  sound,
  type DesktopState,
  type Printer,
  type ScannerList,
  type SerialPortInfo,
  type ServerProbe,
  type ServerState,
  type UpdateState,
} from './types'

/** `app` is the top frame of Rampe's own window; `unlocked` is the same, but on a kiosk only after `kiosk:unlock`. */
export type Caller = 'app' | 'unlocked'

const nothing = z.undefined()
const secretKey = z.object({ instanceId: z.string().min(1).max(100), name: z.string().regex(/^\w{1,50}$/) })
const bytes = z.instanceof(Uint8Array)
const millimetres = z.number().min(1).max(2000)

export const calls = {
  'server:state': { caller: 'app', input: nothing },
  'server:probe': {
    caller: 'unlocked',
    input: z.object({ url: serverAddress, fingerprint: fingerprint.nullable() }),
  },
  'server:connect': { caller: 'unlocked', input: connection },
  // A kiosk cannot be unlocked without its server, and this does nothing unless the database is damaged.
  'server:recover': { caller: 'app', input: nothing },
  'desktop:state': { caller: 'app', input: nothing },
  'desktop:configure': { caller: 'unlocked', input: desktopOptions.partial() },
  'kiosk:unlock': { caller: 'app', input: z.object({ adminToken: z.string().min(1).max(500) }) },
  'kiosk:lock': { caller: 'app', input: nothing },
  'secrets:get': { caller: 'app', input: secretKey },
  // Windows keeps at most 2560 bytes in an entry.
  'secrets:set': { caller: 'app', input: secretKey.extend({ value: z.string().min(1).max(2560) }) },
  'secrets:remove': { caller: 'app', input: secretKey },
  'secrets:persistent': { caller: 'app', input: nothing },
  'storage:flush': { caller: 'app', input: nothing },
  'scanners:list': { caller: 'app', input: nothing },
  'scanners:ports': { caller: 'app', input: nothing },
  'sound:play': { caller: 'app', input: z.object({ sound, speaker: z.boolean(), beeper: z.boolean() }) },
  'printers:list': { caller: 'app', input: nothing },
  'pdf:print': {
    caller: 'app',
    input: z.object({
      bytes,
      printer: z.string().min(1).max(200),
      widthMm: millimetres,
      heightMm: millimetres,
    }),
  },
  'file:save': { caller: 'app', input: z.object({ name: z.string().min(1).max(255), bytes }) },
  'support:save': {
    caller: 'unlocked',
    input: z.object({ name: z.string().min(1).max(255), station: z.record(z.string(), z.json()) }),
  },
  'update:state': { caller: 'app', input: nothing },
  'update:check': { caller: 'app', input: nothing },
  // An idle kiosk calls this by itself, and it does nothing unless an update is ready.
  'update:install': { caller: 'app', input: nothing },
  'clipboard:write': { caller: 'app', input: z.string().max(100_000) },
} as const satisfies Record<string, { caller: Caller; input: z.ZodType }>

export type CallName = keyof typeof calls
export type CallInput<Name extends CallName> = z.output<(typeof calls)[Name]['input']>

interface Answers {
  'server:state': ServerState
  'server:probe': ServerProbe
  'server:connect': ServerState
  'server:recover': ServerState
  'desktop:state': DesktopState
  'desktop:configure': DesktopState
  'kiosk:unlock': boolean
  'secrets:get': string | null
  'secrets:persistent': boolean
  'scanners:list': ScannerList
  'scanners:ports': SerialPortInfo[]
  /** False if the operating system could not play it. */
  'sound:play': boolean
  'printers:list': Printer[]
  /** False if the person cancelled. */
  'file:save': boolean
  'support:save': boolean
  'update:state': UpdateState
  'update:check': UpdateState
}
export type CallOutput<Name extends CallName> = Name extends keyof Answers ? Answers[Name] : void

/** What the main process tells the window. */
export interface Notices {
  scan: string
  /** Something was scanned, but may not have arrived whole. */
  'incomplete-scan': undefined
  scanners: ScannerList
  /** The keychain has answered after the window stopped waiting for it. */
  'keychain-opened': undefined
  update: UpdateState
  wake: undefined
  /** Someone tried to close a kiosk's window. */
  'leave-kiosk': undefined
}

/** `window.rampe` */
export interface Bridge {
  call<Name extends CallName>(
    name: Name,
    ...input: CallInput<Name> extends undefined ? [] : [CallInput<Name>]
  ): Promise<CallOutput<Name>>
  on<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): () => void
}
