import { QueryClient } from '@tanstack/react-query'

// The browser's idea of being online says nothing about a server on this computer or in this hall.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
})
