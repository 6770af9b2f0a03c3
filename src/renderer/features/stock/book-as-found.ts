import i18next from 'i18next'
import { api } from '@renderer/api/api'
import { refreshQueries } from '@renderer/api/use-api'
import { useStationSettings } from '@renderer/device/station-settings'
import { toast } from '@renderer/shell/toast'
import { placeText } from '@renderer/text/place-text'

/** Whoever scans a missing piece has it in their hand, whichever page is open. */
export async function bookAsFound(code: string): Promise<void> {
  const body = { code, direction: 'return', warehouse_id: useStationSettings.getState().warehouseId } as const
  const verdict = await api('POST scans', { body }).catch(() => undefined)
  if (!verdict?.to) return
  toast.warning(
    `${verdict.subject?.code ?? code}: ${i18next.t('desk:note.found')} ${i18next.t('desk:bookedTo', { place: placeText(verdict.to) })}`,
  )
  refreshQueries()
}
