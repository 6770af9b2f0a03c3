/**
 * Runs `work` at an interval, but never while it is still running. A failure is logged, and the next round comes all
 * the same. Returns a function that aborts the signal and waits for the round under way.
 */
export function repeat(
  intervalMs: number,
  work: (stop: AbortSignal) => Promise<unknown>,
  complaint: string,
): () => Promise<void> {
  const stop = new AbortController()
  let round: Promise<unknown> | undefined
  const timer = setInterval(() => {
    round ??= work(stop.signal)
      .catch((error) => console.error(complaint, error))
      .finally(() => (round = undefined))
  }, intervalMs)
  return async () => {
    stop.abort()
    clearInterval(timer)
    await round
  }
}
