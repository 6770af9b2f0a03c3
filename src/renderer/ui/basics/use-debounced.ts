import { useEffect, useState } from 'react'

const TYPING_PAUSE_MS = 200

/** The value once it has stopped changing, so that a search is not sent for every key. */
export function useDebounced<Value>(value: Value, pauseMs = TYPING_PAUSE_MS): Value {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), pauseMs)
    return () => clearTimeout(timer)
  }, [value, pauseMs])
  return settled
}
