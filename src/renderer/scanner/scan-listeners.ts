import type { Readings } from '@renderer/device/keyboard-layouts'

/** `readings` is null for a scanner that is not a keyboard, and so has no layout. */
export type ScanListener = (code: string, readings: Readings | null) => void

/** Takes the codes that it matches ahead of every listener and text field. */
export interface ScanInterceptor {
  matches(code: string): boolean
  listener: ScanListener
}

/** How long scans wait for a screen that is still loading. */
const SCREEN_PATIENCE_MS = 5_000
const LOOK_INTERVAL_MS = 10

const listeners: ScanListener[] = []
const fallbacks: ScanListener[] = []
const interceptors: ScanInterceptor[] = []
const waiting: Parameters<ScanListener>[] = []
let holds = 0

function register<Entry>(list: Entry[], entry: Entry): () => void {
  list.push(entry)
  return () => void list.splice(list.indexOf(entry), 1)
}

export function addScanListener(listener: ScanListener, fallback = false): () => void {
  return register(fallback ? fallbacks : listeners, listener)
}

export function addScanInterceptor(interceptor: ScanInterceptor): () => void {
  return register(interceptors, interceptor)
}

export function interceptorFor(code: string): ScanListener | undefined {
  return interceptors.findLast((interceptor) => interceptor.matches(code))?.listener
}

function handOutWaiting(): void {
  while (holds === 0) {
    const scan = waiting.shift()
    if (!scan) return
    const listener = interceptorFor(scan[0]) ?? listeners.at(-1) ?? fallbacks.at(-1)
    listener?.(...scan)
  }
}

export const deliverScan: ScanListener = (...scan) => {
  waiting.push(scan)
  handOutWaiting()
}

/** For a scan that decides who gets the next ones, such as a badge: those wait, in order, until `work` is done. */
export async function holdScans(work: () => Promise<void>): Promise<void> {
  holds += 1
  try {
    await work()
  } finally {
    holds -= 1
    handOutWaiting()
  }
}

export function areScansHeld(): boolean {
  return holds > 0
}

/** Resolves once a screen listens to the scanner, or if none does in time. */
export async function untilListening({ orFallback = false } = {}): Promise<void> {
  for (let waited = 0; waited < SCREEN_PATIENCE_MS; waited += LOOK_INTERVAL_MS) {
    // Waits first, so that React can take down the screen that is being left.
    await new Promise((resolve) => setTimeout(resolve, LOOK_INTERVAL_MS))
    if (listeners.length > 0 || (orFallback && fallbacks.length > 0)) return
  }
}
