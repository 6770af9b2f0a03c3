import { Button, Popconfirm } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useApiMutation } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { RecordList } from '@renderer/ui/list/record-list'
import { BadgeDialog, type IssuedBadge } from './badge-dialog'

function Revoke({
  question,
  label,
  onConfirm,
}: {
  question: string
  label: string
  onConfirm: () => void
}): ReactNode {
  return (
    <Popconfirm title={question} okText={label} okButtonProps={{ danger: true }} onConfirm={onConfirm}>
      <Button type="link" danger>
        {label}
      </Button>
    </Popconfirm>
  )
}

export default function StationsTab(): ReactNode {
  const { t } = useTranslation('station')
  const dates = useDates()
  const [issued, setIssued] = useState<IssuedBadge>()
  const revokeStation = useApiMutation('DELETE stations/{id}')
  const revokeBadge = useApiMutation('DELETE users/{id}/badge')
  const issueBadge = useApiMutation('POST users/{id}/badge')
  const when = (instant: string | null): string => (instant ? dates.dateTime(instant) : '–')
  const issue = (id: number, name: string): void =>
    issueBadge.mutate({ params: { id } }, { onSuccess: ({ badge }) => setIssued({ badge, name }) })

  return (
    <div className="stack">
      <h2>{t('admin.stations')}</h2>
      <RecordList
        route="GET stations"
        urlPrefix="stations_"
        empty={t('admin.noStations')}
        toolbar={<Link to="/station">{t('admin.thisDevice')}</Link>}
        columns={[
          { title: t('common:name'), sort: 'name', render: ({ name }) => name },
          { title: t('admin.enrolledAt'), render: ({ created_at }) => when(created_at) },
          { title: t('admin.lastSignIn'), render: ({ last_sign_in_at }) => when(last_sign_in_at) },
        ]}
        rowActions={({ id }) => (
          <Revoke
            question={t('admin.revokeStation')}
            label={t('enrolment.revoke')}
            onConfirm={() => revokeStation.mutate({ params: { id } })}
          />
        )}
      />
      <h2>{t('admin.badges')}</h2>
      <RecordList
        route="GET badges"
        urlPrefix="badges_"
        empty={t('admin.noCrew')}
        columns={[
          { title: t('common:name'), sort: 'name', render: ({ name }) => name },
          { title: t('admin.issuedAt'), render: ({ badge_issued_at }) => when(badge_issued_at) },
        ]}
        rowActions={({ id, name, badge_issued_at }) =>
          badge_issued_at ? (
            <Revoke
              question={t('admin.revokeBadgeQuestion')}
              label={t('admin.revokeBadge')}
              onConfirm={() => revokeBadge.mutate({ params: { id } })}
            />
          ) : (
            <Button type="link" disabled={issueBadge.isPending} onClick={() => issue(id, name)}>
              {t('admin.issue')}
            </Button>
          )
        }
      />
      {issued && <BadgeDialog {...issued} onClose={() => setIssued(undefined)} />}
    </div>
  )
}
