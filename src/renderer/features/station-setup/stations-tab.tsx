import { Button, Popconfirm, Tag } from 'antd'
import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { StationReport } from '@shared/api/stations'
import { queryClient } from '@renderer/api/transport/query-client'
import { useApiMutation } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { RecordList } from '@renderer/ui/list/record-list'
import { BadgeDialog, type IssuedBadge } from '@renderer/ui/printing/badge-dialog'

const RELOAD_MS = 30_000

function ScannerNames({ scanners }: Pick<StationReport, 'scanners'>): ReactNode {
  const { t } = useTranslation('station')
  if (!scanners?.length)
    return <span className="muted">{t(scanners ? 'admin.noScanners' : 'admin.inBrowser')}</span>
  return scanners.map(({ name, status }, index) => (
    <div key={index} style={{ overflowWrap: 'anywhere' }}>
      {name}{' '}
      {status !== 'ready' && (
        <Tag color={status === 'keyboard' ? undefined : 'warning'}>{t(`admin.status.${status}`)}</Tag>
      )}
    </div>
  ))
}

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
  useEffect(() => {
    const timer = setInterval(
      () => void queryClient.invalidateQueries({ queryKey: ['GET stations'] }),
      RELOAD_MS,
    )
    return () => clearInterval(timer)
  }, [])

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
          { title: t('admin.version'), render: ({ report }) => report?.version ?? '–' },
          { title: t('admin.lastSeen'), render: ({ last_seen_at }) => when(last_seen_at) },
          {
            title: t('admin.unsent'),
            align: 'right',
            render: ({ report }) =>
              report?.unsent ? <Tag color="warning">{report.unsent}</Tag> : (report?.unsent ?? '–'),
          },
          {
            title: t('scanner.title'),
            render: ({ report }) => (report ? <ScannerNames scanners={report.scanners} /> : '–'),
          },
          { title: t('admin.enrolledAt'), responsive: ['xxl'], render: ({ created_at }) => when(created_at) },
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
