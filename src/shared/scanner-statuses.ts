/** Only a chosen serial port can be `disconnected`; any other scanner is then simply not listed. */
export const SCANNER_STATUSES = [
  'ready',
  'keyboard',
  'unsupported_mode',
  'no_permission',
  'unknown_layout',
  'disconnected',
] as const
