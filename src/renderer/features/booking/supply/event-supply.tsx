// What the planner's table says about other warehouses and suppliers.
import './supply.css'
import { useMutation } from '@tanstack/react-query'
import { Button } from 'antd'
import { createContext, useContext, useMemo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import type { SupplyLine } from '@shared/api/supply'
import { indexBy } from '@shared/iterables'
import { api } from '@renderer/api/api'
import { ApiError } from '@renderer/api/transport/api-error'
import { refreshQueries, useApiQuery } from '@renderer/api/use-api'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { toast } from '@renderer/shell/toast'
import { useDates } from '@renderer/text/dates'
import { whereText } from '@renderer/text/where-text'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { shortagesOf, useOverride } from '../events/use-override'
import { RemedyNotes, toHire } from './remedy-notes'

const NO_LINES = new Map<number, SupplyLine>()
const SupplyContext = createContext({ eventId: 0, lines: NO_LINES })

/** A firm that has one warehouse and no supplier is asked nothing until something is short. */
export function EventSupply({
  event,
  isShort,
  children,
}: {
  event: Event
  isShort: boolean
  children: ReactNode
}): ReactNode {
  const { hasSites, has_suppliers } = useSupplyUses()
  const enabled =
    (isShort || hasSites || has_suppliers) && event.status !== 'closed' && event.status !== 'cancelled'
  const { data } = useApiQuery('GET events/{id}/supply', { params: { id: event.id }, enabled, quiet: true })
  const value = useMemo(
    () => ({
      eventId: event.id,
      lines: enabled && data ? indexBy(data.lines, (line) => line.article_id) : NO_LINES,
    }),
    [event.id, enabled, data],
  )
  return <SupplyContext value={value}>{children}</SupplyContext>
}

/** Plans what is proposed for one article, or for all. */
function usePlanning(articleId?: number): { plan(): void; isPending: boolean } {
  const { t } = useTranslation('supply')
  const { eventId } = useContext(SupplyContext)
  const override = useOverride()
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      override((allow_shortage) =>
        api('POST events/{id}/transfers', {
          params: { id: eventId },
          body: { article_id: articleId, allow_shortage },
          quiet: [422],
        }),
      ),
    onSuccess: ({ data }) =>
      toast.success(t('transfer.planned', { names: data.map(({ name }) => name).join(', ') })),
    onError: (error) =>
      error instanceof ApiError &&
      error.status === 422 &&
      shortagesOf(error).length === 0 &&
      toast.error(error.text),
    onSettled: refreshQueries,
  })
  return { plan: () => mutate(), isPending }
}

function Proposal({ line }: { line: SupplyLine }): ReactNode {
  const { t } = useTranslation('supply')
  const dates = useDates()
  const { plan, isPending } = usePlanning(line.article_id)
  const texts = line.proposals.map(({ amount, from_warehouse, end_at }) =>
    t('transfer.proposal', {
      amount,
      from: from_warehouse.name,
      day: dates.inZone(end_at).toLocaleString({ weekday: 'short', day: 'numeric', month: 'numeric' }),
    }),
  )
  return (
    <button
      type="button"
      className="supply-action"
      title={t('transfer.plan')}
      disabled={isPending}
      onClick={plan}
    >
      {texts.join(', ')}
    </button>
  )
}

function HireLink({ articleId }: { articleId: number }): ReactNode {
  const { t } = useTranslation('supply')
  const { eventId } = useContext(SupplyContext)
  return (
    <Link className="supply-action" to={`/staff/subhires/add?event=${eventId}&article=${articleId}`}>
      {t('hire')}
    </Link>
  )
}

/** In a line's row: where its article is free, and the one click that gets what is lacking. */
export function LineSupply({
  articleId,
  foldedIds,
}: {
  articleId: number | null
  foldedIds: number[]
}): ReactNode {
  const { t } = useTranslation('supply')
  const { lines } = useContext(SupplyContext)
  const line = lines.get(articleId ?? 0)
  const arePartsAway = foldedIds.some((id) => lines.get(id)?.local_short)
  const amounts =
    line?.warehouses.map(({ available, ...warehouse }) => ({
      ...warehouse,
      amount: Math.max(0, available),
    })) ?? []
  const where = whereText(t, amounts, amounts[0]?.id)
  const isElsewhere = amounts.slice(1).some(({ amount }) => amount > 0)
  if (!arePartsAway && !(line && (isElsewhere || line.short + line.local_short + line.hired.length > 0)))
    return null

  return (
    <div className="line-supply">
      {isElsewhere && (
        <span className="muted" title={where}>
          {where}
        </span>
      )}
      {line?.hired.map((hire) => (
        <Link key={hire.subhire_id} to={`/staff/subhires/${hire.subhire_id}`}>
          {t(`hired.${hire.status}`, hire)}
        </Link>
      ))}
      {line && line.proposals.length > 0 ? (
        <Proposal line={line} />
      ) : (
        Boolean(line?.local_short) && (
          <span className="supply-warning">{t('transfer.lacksHere', { count: line?.local_short })}</span>
        )
      )}
      {arePartsAway && !line?.local_short && (
        <span className="supply-warning" title={t('transfer.partsElsewhere')}>
          {t('transfer.partsElsewhere')}
        </span>
      )}
      {line && toHire(line) > 0 && <HireLink articleId={line.article_id} />}
    </div>
  )
}

/** Under a shortage: the repairs behind it, and its sub-hires. */
export function ShortageRemedies({ articleId }: { articleId: number }): ReactNode {
  const line = useContext(SupplyContext).lines.get(articleId)
  if (!line?.short) return null
  return (
    <div className="line-note">
      <RemedyNotes remedies={line} />
      {toHire(line) > 0 && <HireLink articleId={articleId} />}
    </div>
  )
}

/** Beside the totals: the same clicks for all lines at once. */
export function SupplyActions(): ReactNode {
  const { t } = useTranslation('supply')
  const { eventId, lines } = useContext(SupplyContext)
  const { plan, isPending } = usePlanning()
  const count = [...lines.values()].filter((line) => line.proposals.length > 0).length
  return (
    <div className="row push-right">
      {count > 0 && (
        <Button size="small" loading={isPending} onClick={plan}>
          {t('transfer.planAll', { count })}
        </Button>
      )}
      {[...lines.values()].some((line) => toHire(line) > 0) && (
        <LinkButton size="small" to={`/staff/subhires/add?event=${eventId}`}>
          {t('hireAll')}
        </LinkButton>
      )}
    </div>
  )
}
