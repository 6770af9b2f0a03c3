import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { User } from '@shared/api/auth'

const COLORS = { active: 'success', not_verified: 'warning', locked: 'error', tutorial: 'default' }

export function UserLabels({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('users')
  return (
    <span className="row">
      {user.labels
        .filter((label) => label in COLORS)
        .map((label) => (
          <Tag key={label} color={COLORS[label]}>
            {t(`label.${label}`)}
          </Tag>
        ))}
    </span>
  )
}
