import type { Readings } from './wedge/keyboard-layouts'

/** `readings` is null for a scanner that is not a keyboard, and so has no layout. */
export type ScanListener = (code: string, readings: Readings | null) => void

/** Takes the codes that it matches ahead of every listener and text field. */
export interface ScanInterceptor {
  matches(code: string): boolean
  listener: ScanListener
}

const listeners: ScanListener[] = []
const fallbacks: ScanListener[] = []
const interceptors: ScanInterceptor[] = []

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

export function currentListener(): ScanListener | undefined {
  return listeners.at(-1) ?? fallbacks.at(-1)
}
