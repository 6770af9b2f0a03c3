import { SwapOutlined } from '@ant-design/icons'
import { Descriptions } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import type { User } from '@shared/api/auth'
import { useApiQuery } from '@renderer/api/use-api'
import { fullName } from '@renderer/session/session'
import { useDates } from '@renderer/text/dates'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { QueryState } from '@renderer/ui/basics/query-state'
import { Slot } from '@renderer/ui/basics/slot'
import { Page } from '@renderer/ui/page/page'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { LedgerList } from '@renderer/ui/stock/ledger-list'
import { PlaceStockList } from '@renderer/ui/stock/place-stock-list'
import { useHasMailServer } from './use-account-link'
import { UserActions } from './user-actions'
import { UserLabels } from './user-labels'

function Details({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('users')
  const dates = useDates()
  const place = { packable_type: 'User', packable_id: user.id } as const
  const facts = [
    { label: t('login:email'), children: user.email },
    { label: t('role'), children: t(`common:role.${user.role}`) },
    { label: t('customer'), children: user.customer?.name ?? '–' },
    { label: t('common:code'), children: user.code },
    { label: t('lastLogin'), children: user.last_login ? dates.dateTime(user.last_login) : t('never') },
    { label: t('labels'), children: <UserLabels user={user} /> },
  ]
  return (
    <>
      <div className="panel">
        <Descriptions
          colon={false}
          size="small"
          column={{ xs: 1, sm: 1, md: 2, lg: 2, xl: 3, xxl: 3 }}
          items={facts}
        />
      </div>
      <PageTabs
        items={[
          {
            key: 'stock',
            label: t('stock'),
            children: <PlaceStockList place={place} empty={t('holdsNothing')} />,
          },
          { key: 'history', label: t('ledger:title'), children: <LedgerList query={place} /> },
        ]}
      />
    </>
  )
}

export default function UserPage(): ReactNode {
  const { t } = useTranslation('users')
  const id = Number(useParams().id)
  const query = useApiQuery('GET users/{id}', { params: { id } })
  const hasMailServer = useHasMailServer()
  const user = query.data
  return (
    <Page
      title={user ? fullName(user) : t('title')}
      backTo="/admin/users"
      actions={
        user && (
          <>
            <LinkButton to={`/staff/move?user_id=${id}`} icon={<SwapOutlined aria-hidden />}>
              {t('shell:menu.move')}
            </LinkButton>
            <Slot name="recordActions" resource="users" id={id} />
            <UserActions user={user} hasMailServer={hasMailServer} />
          </>
        )
      }
    >
      <QueryState query={query}>{(loaded) => <Details user={loaded} />}</QueryState>
    </Page>
  )
}
