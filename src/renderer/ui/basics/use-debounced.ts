import { useEffect, useState } from 'react'

const TYPING_PAUSE_MS = 200

/** The value once it has stopped changing, so that a search is not sent for every key. */
export function useDebounced<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [value])
  return settled
}
