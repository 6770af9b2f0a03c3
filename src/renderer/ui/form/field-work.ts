import { createContext, useContext } from 'react'

/** What a form's fields are still busy with. The form waits for it, and is not saved if it fails. */
export const FieldWork = createContext<Set<Promise<unknown>> | null>(null)

export function useFieldWork(): (work: Promise<unknown>) => void {
  const all = useContext(FieldWork)
  return (work) => {
    const forget = (): void => void all?.delete(work)
    all?.add(work)
    work.then(forget, forget)
  }
}
