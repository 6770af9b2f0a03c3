import { PlusOutlined } from '@ant-design/icons'
import { Button, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { User } from '@shared/api/auth'
import { ROLES } from '@shared/roles'
import { fullName } from '@renderer/session/session'
import { toast } from '@renderer/shell/toast'
import { useDates } from '@renderer/text/dates'
import { UserAvatar } from '@renderer/ui/basics/user-avatar'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { useAccountLink, useHasMailServer } from './use-account-link'
import { UserActions } from './user-actions'
import { UserDialog } from './user-dialog'
import { UserLabels } from './user-labels'

export default function UsersPage(): ReactNode {
  const { t } = useTranslation('users')
  const dates = useDates()
  const state = useListState()
  const role = ROLES.find((known) => known === state.get('role'))
  const [isAdding, setIsAdding] = useState(false)
  const hasMailServer = useHasMailServer()
  const link = useAccountLink()

  function afterAdding(user: User): void {
    if (!user.email) return link.show(user)
    if (!user.labels.includes('not_verified')) return
    if (hasMailServer) toast.success(t('invited', { email: user.email }))
    else link.show(user)
  }

  return (
    <Page
      title={t('title')}
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setIsAdding(true)}>
          {t('add')}
        </Button>
      }
    >
      <RecordList
        route="GET users"
        exportRoute="GET exports/users"
        archive="users"
        query={{ role }}
        empty={t('empty')}
        filters={
          <Select
            className="list-filter"
            allowClear
            aria-label={t('role')}
            placeholder={t('allRoles')}
            value={role}
            options={ROLES.map((value) => ({ value, label: t(`common:role.${value}`) }))}
            onChange={(value) => state.set({ role: value })}
          />
        }
        rowActions={(user) => <UserActions user={user} hasMailServer={hasMailServer} />}
        columns={[
          {
            title: t('common:name'),
            sort: 'name',
            render: (user) => (
              <NameCell
                to={`/admin/users/${user.id}`}
                name={fullName(user)}
                note={user.email}
                picture={<UserAvatar user={user} />}
              />
            ),
          },
          { title: t('role'), sort: 'role', render: (user) => t(`common:role.${user.role}`) },
          { title: t('customer'), responsive: ['md'], render: (user) => user.customer?.name },
          { title: t('labels'), render: (user) => <UserLabels user={user} /> },
          {
            title: t('lastLogin'),
            sort: 'last_login',
            responsive: ['md'],
            render: (user) =>
              user.last_login ? dates.dateTime(user.last_login) : <span className="muted">{t('never')}</span>,
          },
        ]}
      />
      {isAdding && <UserDialog onAdded={afterAdding} onClose={() => setIsAdding(false)} />}
      {link.dialog}
    </Page>
  )
}
