import type { UseQueryResult } from '@tanstack/react-query'
import { Modal } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useHasRole } from '@renderer/session/session'
import { closeInfo } from '@renderer/shell/info-dialog'
import { QueryState } from '@renderer/ui/basics/query-state'

interface InfoFrameProps<Data> {
  query: UseQueryResult<Data, unknown>
  title: (data: Data) => string
  /** Where an admin changes the record. */
  editPath?: string
  children: (data: Data) => ReactNode
}

/** Without an animation, so that one scan after another changes the dialog as fast as it is scanned. */
export function InfoFrame<Data>({ query, title, editPath, children }: InfoFrameProps<Data>): ReactNode {
  const { t } = useTranslation()
  const isAdmin = useHasRole('admin')
  return (
    <Modal
      open
      width={820}
      style={{ top: 48 }}
      footer={isAdmin && editPath ? <Link to={editPath}>{t('edit')}</Link> : null}
      transitionName=""
      maskTransitionName=""
      title={query.data ? title(query.data) : t(query.isError ? 'loadFailed' : 'loading')}
      onCancel={closeInfo}
    >
      <QueryState query={query}>{children}</QueryState>
    </Modal>
  )
}
