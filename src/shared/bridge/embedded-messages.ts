// What the desktop's main process and its embedded server say to each other. Each command gets one answer.

export type EmbeddedCommand =
  | { type: 'start'; dataDir: string; port: number; host: string; demo: boolean }
  /** Also listen for other stations, with TLS; null ends that. */
  | { type: 'share'; port: number | null }
  | { type: 'stop' }

export type EmbeddedAnswer =
  | { type: 'ready'; url: string; setup_code: string | null }
  | { type: 'shared'; listening: { port: number; fingerprint: string } | null }
  | { type: 'failed'; message: string }
