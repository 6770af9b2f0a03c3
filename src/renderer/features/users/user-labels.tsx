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
  const canSignIn = user.has_password || !user.email
  return (
    <span className="row">
      {user.labels
        .filter((label) => label in COLORS && (label !== 'active' || canSignIn))
        .map((label) => (
          <Tag key={label} color={COLORS[label]}>
            {t(`label.${label}`)}
          </Tag>
        ))}
      {!canSignIn && <Tag color="warning">{t('noPassword')}</Tag>}
      {user.is_desk_only && <Tag>{t('deskOnly')}</Tag>}
      {user.has_two_step && <Tag>{t('twoStep.label')}</Tag>}
      {failed && (
        <Link to="/admin/settings?tab=mail" title={`${failed.subject}: ${failed.last_error}`}>
          <Tag color="error">{t('mailFailed')}</Tag>
        </Link>
      )}
    </span>
  )
}
