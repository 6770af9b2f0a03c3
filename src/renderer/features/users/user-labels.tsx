import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { User } from '@shared/api/auth'
import { useFailedMails } from '@renderer/api/use-failed-mails'

const COLORS = { active: 'success', not_verified: 'warning', locked: 'error', tutorial: 'default' }

export function UserLabels({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('users')
  const failed = useFailedMails().find(({ recipient }) => recipient === user.email)
  return (
    <span className="row">
      {user.labels
        .filter((label) => label in COLORS && (label !== 'active' || user.has_password))
        .map((label) => (
          <Tag key={label} color={COLORS[label]}>
            {t(`label.${label}`)}
          </Tag>
        ))}
      {!user.has_password && <Tag color="warning">{t('noPassword')}</Tag>}
      {failed && (
        <Link to="/admin/settings?tab=mail" title={`${failed.subject}: ${failed.last_error}`}>
          <Tag color="error">{t('mailFailed')}</Tag>
        </Link>
      )}
    </span>
  )
}
