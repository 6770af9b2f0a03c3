import { useStationSettings } from '@renderer/device/station-settings'
import { useSession } from './session'
import { useSetting } from './settings'

export const DESK_HOME = '/staff/desk'

/** Where the current person starts. */
export function useHomePath(): string {
  const role = useSession(({ user }) => user?.role)
  const isKiosk = useStationSettings(({ kiosk }) => kiosk)
  const isCustomerAreaOff = useSetting('general.disableCustomers') === '1'
  const isDeskOnly = useSession(({ user }) => user?.is_desk_only)
  if (!role) return '/login'
  if (isDeskOnly) return DESK_HOME
  if (role === 'admin') return '/admin/dashboard'
  return role === 'staff' && (isKiosk || isCustomerAreaOff) ? '/staff/dashboard' : '/dashboard'
}
