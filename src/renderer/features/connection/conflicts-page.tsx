import './connection.css'
import { useMutation } from '@tanstack/react-query'
import { Button, Segmented, Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import type { RouteKey } from '@shared/api/api'
import type { Conflict } from '@shared/api/conflicts'
import { api } from '@renderer/api/api'
import { refreshQueries } from '@renderer/api/use-api'
import { wordVerdict } from '@renderer/desk/core/word-verdict'
import { useDates } from '@renderer/text/dates'
import { whoText } from '@renderer/text/who-text'
import { placeText } from '@renderer/text/place-text'
import { RecordList } from '@renderer/ui/list/record-list'
import { Page } from '@renderer/ui/page/page'

type Outcome = NonNullable<Conflict['outcome']>

async function settle({ id, route, params, body, request_key }: Conflict, outcome: Outcome): Promise<void> {
  // The server books a scan itself. Anything else is sent again from here, under a key of its own.
  if (outcome === 'applied' && route !== 'POST scans') {
    await api(route as RouteKey, { params, body, idempotencyKey: `${request_key}-applied` } as object)
  }
  await api('POST conflicts/{id}/settle', { params: { id }, body: { outcome, grouped: true } })
}

function StationSide({ conflict }: { conflict: Conflict }): ReactNode {
  const { t } = useTranslation('connection')
  const dates = useDates()
  const { route, body, detail, heard, user, station_name, happened_at } = conflict
  const what = [detail.verdict?.subject?.name, body.code].filter(Boolean).join(' · ')
  const action =
    route === 'POST scans'
      ? t(`direction.${String(body.direction)}`)
      : t(`routes.${route.split('/').at(-1)?.replace('POST ', '')}`, { defaultValue: route, ...body })
  return (
    <div className="conflict-side">
      <strong>{Number(body.amount) > 1 ? `${String(body.amount)} × ${what}` : what}</strong>
      <div>{[action, detail.target].filter(Boolean).join(' → ')}</div>
      <div className="muted">{t(heard === 'done' ? 'heardDone' : 'heardRefusal')}</div>
      <div className="muted">
        {[dates.dateTime(happened_at), whoText(user, conflict), station_name].filter(Boolean).join(' · ')}
      </div>
    </div>
  )
}

function ServerSide({ conflict: { cause, detail } }: { conflict: Conflict }): ReactNode {
  const { t } = useTranslation('connection')
  const dates = useDates()
  const { verdict, last_move, msg } = detail
  const refusal = cause === 'refused' && verdict ? wordVerdict(verdict, '') : undefined
  return (
    <div className="conflict-side">
      <strong>{refusal?.title ?? t(`cause.${cause}`)}</strong>
      <div>{msg ?? refusal?.details.join(' ')}</div>
      {verdict?.from && <div>{t('recordedAt', { place: placeText(verdict.from) })}</div>}
      {last_move && (
        <div className="muted">
          {t('lastMove')}{' '}
          {[dates.dateTime(last_move.at), last_move.by, last_move.station].filter(Boolean).join(' · ')}
        </div>
      )}
    </div>
  )
}

function Settlement({ conflict }: { conflict: Conflict }): ReactNode {
  const { t } = useTranslation('connection')
  const { mutate, isPending } = useMutation({
    mutationFn: (outcome: Outcome) => settle(conflict, outcome),
    onSettled: refreshQueries,
  })
  if (conflict.outcome)
    return (
      <Tag>
        {t(`${conflict.settled_by ? 'outcome' : 'byItself'}.${conflict.outcome}`, {
          name: conflict.settled_by?.name,
        })}
      </Tag>
    )
  const obstacle = conflict.obstacle && wordVerdict(conflict.obstacle, '')
  return (
    <div className="conflict-side">
      <div className="row">
        <Button
          size="large"
          type="primary"
          disabled={isPending || Boolean(obstacle)}
          onClick={() => mutate('applied')}
        >
          {t('apply')}
        </Button>
        <Button size="large" disabled={isPending} onClick={() => mutate('discarded')}>
          {t('discard')}
        </Button>
      </div>
      {obstacle && <div>{t('obstacle', { title: obstacle.title, details: obstacle.details.join(' ') })}</div>}
    </div>
  )
}

export default function ConflictsPage(): ReactNode {
  const { t } = useTranslation('connection')
  const [search, setSearch] = useSearchParams()
  const settled = search.has('settled')
  const views = [
    { value: false, label: t('open') },
    { value: true, label: t('settled') },
  ]
  return (
    <Page
      title={t('conflicts')}
      subtitle={t('conflictsHint')}
      actions={
        <Segmented
          options={views}
          value={settled}
          onChange={(value) => setSearch(value ? { settled: '1' } : {})}
        />
      }
    >
      <RecordList
        route="GET conflicts"
        query={{ settled, grouped: true }}
        searchable={false}
        empty={t(settled ? 'noneSettled' : 'noneOpen')}
        columns={[
          {
            title: t('stationSide'),
            render: (conflict) =>
              [conflict, ...(conflict.later ?? [])].map((each) => (
                <StationSide key={each.id} conflict={each} />
              )),
          },
          { title: t('serverSide'), render: (conflict) => <ServerSide conflict={conflict} /> },
          { title: t('decision'), render: (conflict) => <Settlement conflict={conflict} /> },
        ]}
      />
    </Page>
  )
}
