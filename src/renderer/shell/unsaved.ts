// An action beside a form, such as sending a request or printing, must act on what the screen shows.
import { useEffect, useRef } from 'react'

/** Saves what is typed, or waits for what is being saved. False if something stays unsaved; the screen says why. */
type Saver = () => Promise<boolean>

const savers = new Set<Saver>()

export function useUnsaved(save: Saver): void {
  const latest = useRef(save)
  useEffect(() => void (latest.current = save))
  useEffect(() => {
    const saver: Saver = () => latest.current()
    savers.add(saver)
    return () => void savers.delete(saver)
  }, [])
}

/** Whether the action may go ahead. */
export async function saveFirst(): Promise<boolean> {
  for (const save of [...savers]) if (!(await save())) return false
  return true
}
