import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useStation } from '@renderer/station/use-station'
import { useDebounced } from '@renderer/ui/basics/use-debounced'

/** Longer than a slow server keeps a scan unsent, so that the page does not jump with each. */
const SETTLE_MS = 2_000

/** While scans are unsent in a browser that may clear its storage. */
export default function StorageWarning(): ReactNode {
  const { t } = useTranslation('connection')
  const isAtRisk = useStation(({ unsent, mayBeCleared }) => mayBeCleared && unsent > 0)
  const hasLasted = useDebounced(isAtRisk, SETTLE_MS)
  return isAtRisk && hasLasted ? <Alert banner role="note" title={t('mayBeCleared')} /> : null
}
