import { useSearchParams } from 'react-router-dom'

type Changes = Record<string, string | number | null | undefined>

export interface ListState {
  get(name: string): string | undefined
  getNumber(name: string): number | undefined
  /** An empty value removes the parameter. Any change but paging goes back to the first page. */
  set(changes: Changes): void
}

/** A list's search, order, page and filters, kept in the URL. `prefix` tells two lists on one page apart. */
export function useListState(prefix = ''): ListState {
  const [params, setParams] = useSearchParams()
  const get = (name: string): string | undefined => params.get(prefix + name) || undefined
  return {
    get,
    getNumber: (name) => (/^[1-9]\d{0,14}$/.test(get(name) ?? '') ? Number(get(name)) : undefined),
    set(changes) {
      // From the address bar, as `params` lags behind two changes in quick succession.
      const next = new URLSearchParams(window.location.search)
      for (const [name, value] of Object.entries({ page: null, ...changes })) {
        if (value == null || value === '') next.delete(prefix + name)
        else next.set(prefix + name, String(value))
      }
      setParams(next, { replace: true })
    },
  }
}
