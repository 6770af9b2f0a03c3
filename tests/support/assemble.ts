import { vi } from 'vitest'
import { CodeAssembler } from '../../src/main/scanners/code-assembler'

export const INCOMPLETE = '(incomplete)'

/** Feeds a reader with a device's bytes, `{ pauseMs }` and `{ busyMs }`, and returns what the station is told. */
export function assemble(makeReader, steps, { sinceOpeningMs = 1000 } = {}) {
  vi.useFakeTimers()
  try {
    const told = []
    const listener = { onScan: (code) => told.push(code), onIncomplete: () => told.push(INCOMPLETE) }
    const read = makeReader(new CodeAssembler(listener), told)
    for (const step of [{ pauseMs: sinceOpeningMs }, ...steps]) {
      if (step.busyMs) {
        // The clock moves on, and the timers that fell due meanwhile fire once.
        vi.setSystemTime(Date.now() + step.busyMs)
        vi.advanceTimersToNextTimer()
      } else if ('pauseMs' in step) vi.advanceTimersByTime(step.pauseMs)
      else read(step)
    }
    return told
  } finally {
    vi.useRealTimers()
  }
}
