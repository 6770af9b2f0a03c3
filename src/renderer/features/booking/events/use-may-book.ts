import { useHasRole } from '@renderer/session/session'
import { useSetting } from '@renderer/session/settings'

/** With the customer area off, a customer can still look, but only the crew begins an event. */
export function useMayBook(): boolean {
  const isCustomerAreaOff = useSetting('general.disableCustomers') === '1'
  return useHasRole('staff') || !isCustomerAreaOff
}
