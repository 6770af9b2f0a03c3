const TICK_MS = 50

/**
 * Like `setTimeout`, but time in which the process was too busy to read a scanner counts as one tick. What arrived
 * meanwhile is only late, and must not pass for a pause of the scanner's. Returns how to cancel it.
 */
export function afterListening(ms: number, then: () => void): () => void {
  let ticksLeft = Math.ceil(ms / TICK_MS)
  const timer = setInterval(() => {
    if (--ticksLeft > 0) return
    clearInterval(timer)
    then()
  }, TICK_MS)
  return () => clearInterval(timer)
}
