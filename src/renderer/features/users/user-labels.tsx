import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { USER_LABELS, type User } from '@shared/api/auth'

const COLORS = { active: 'success', not_verified: 'warning', locked: 'error', tutorial: 'default' }

export function UserLabels({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('users')
  return (
    <span className="row">
      {USER_LABELS.filter((label) => user.labels.includes(label)).map((label) => (
        <Tag key={label} color={COLORS[label]}>
          {t(`label.${label}`)}
        </Tag>
      ))}
    </span>
  )
}
