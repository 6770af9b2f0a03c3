import { useStationSettings } from '@renderer/device/station-settings'
import { useSession } from './session'
import { useSetting } from './settings'

/** Where the current person starts. */
export function useHomePath(): string {
  const role = useSession(({ user }) => user?.role)
  const isKiosk = useStationSettings(({ kiosk }) => kiosk)
  const isCustomerAreaOff = useSetting('general.disableCustomers') === '1'
  if (!role) return '/login'
  if (role === 'admin') return '/admin/dashboard'
  return role === 'staff' && (isKiosk || isCustomerAreaOff) ? '/staff/dashboard' : '/dashboard'
}
