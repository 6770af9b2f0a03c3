import { UploadOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import { IMPORT_KINDS } from '@shared/imports/fields'
import { LinkButton } from '@renderer/ui/basics/link-button'
import type { SlotProps } from '@renderer/ui/basics/slot'
import { LIST_PATHS } from './list-paths'

/** Leads from an admin's list to the import of more of its kind. */
export default function ListImport({ route }: SlotProps['listToolbar']): ReactNode {
  const { t } = useTranslation('imports')
  const { pathname } = useLocation()
  const kind = IMPORT_KINDS.find(
    (it) => pathname === LIST_PATHS[it] && pathname === route.replace('GET ', '/admin/'),
  )
  if (!kind) return null
  return (
    <LinkButton icon={<UploadOutlined aria-hidden />} to={`/admin/import?kind=${kind}`}>
      {t('import')}
    </LinkButton>
  )
}
