// What the desktop's main process and its embedded server say to each other. Each command gets one answer.
import type { Damage } from './types'

export type EmbeddedCommand =
  /** `port` is a wish. With `recover`, the newest backup is restored first. */
  | { type: 'start'; dataDir: string; port: number; host: string; demo: boolean; recover: boolean }
  /** Also listen for other stations, with TLS; null ends that. Links then lead to `address`. */
  | { type: 'share'; port: number | null; address?: string }
  | { type: 'stop' }

export type EmbeddedAnswer =
  | { type: 'ready'; url: string; setup_code: string | null }
  | { type: 'shared'; listening: { port: number; fingerprint: string } | null }
  | { type: 'failed'; message: string; damage?: Damage }
