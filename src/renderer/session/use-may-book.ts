import { useHasRole } from './session'
import { useSetting } from './settings'

/** With the customer area off, a customer can still look, withdraw and cancel, but only the crew books. */
export function useMayBook(): boolean {
  const isCustomerAreaOff = useSetting('general.disableCustomers') === '1'
  return useHasRole('staff') || !isCustomerAreaOff
}
