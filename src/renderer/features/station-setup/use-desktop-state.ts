import { useMutation, useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { DesktopOptions, DesktopState } from '@shared/bridge/types'
import { queryClient } from '@renderer/api/transport/query-client'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { toast } from '@renderer/shell/toast'

const KEY = ['desktop state']

/** Undefined in a browser, and until the main process has answered. */
export function useDesktopState(): DesktopState | undefined {
  return useQuery({ queryKey: KEY, queryFn: () => platform.desktop?.state(), enabled: platform.isDesktop })
    .data
}

export function useConfigureDesktop(): (options: Partial<DesktopOptions>) => void {
  const { t } = useTranslation('station')
  return useMutation({
    mutationFn: async (options: Partial<DesktopOptions>) => platform.desktop?.configure(options),
    onSuccess(state) {
      queryClient.setQueryData(KEY, state)
      useStationSettings.setState({ kiosk: state?.kiosk })
    },
    onError: (error) => toast.error(t('notSaved'), error.message),
  }).mutate
}
