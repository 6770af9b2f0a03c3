import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import type { Subhire } from '@shared/api/subhires'
import type { SupplyLine } from '@shared/api/supply'
import { useSaveRecord } from '@renderer/api/resources'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { LoadError, Loading } from '@renderer/ui/basics/query-state'
import { PageForm } from '@renderer/ui/form/page-form'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { NO_PERIOD, periodValues } from './period-fields'
import { toHire } from './remedy-notes'
import { subhireBody, SubhireFields, type SubhireValues } from './subhire-fields'

/** What the event lacks, for its whole window, from the supplier that was used last time. */
function valuesFor(event: Event, supply: SupplyLine[], articleId: number | undefined, zone: string): object {
  const lacking = supply.filter((line) => (articleId ? line.article_id === articleId : toHire(line) > 0))
  return {
    event_id: event.id,
    ...(event.warehouse_id && { warehouse_id: event.warehouse_id }),
    supplier_id: lacking[0]?.supplier?.id,
    ...periodValues({ start_at: event.shipment_to_start_at, end_at: event.shipment_from_end_at }, zone),
    ...(lacking.length > 0 && {
      lines: lacking.map((line) => ({
        article_id: line.article_id,
        amount: toHire(line) || line.short || 1,
      })),
    }),
  }
}

/** `event` fills it in with what that event lacks, and `article` with only that. */
export default function AddSubhirePage(): ReactNode {
  const { t } = useTranslation('supply')
  const { zone } = useDates()
  const [state, saveRecord, navigate] = [useListState(), useSaveRecord(), useNavigate()]
  const eventId = state.getNumber('event')
  const call = { params: { id: eventId ?? 0 }, enabled: eventId !== undefined }
  const [event, supply] = [useApiQuery('GET events/{id}', call), useApiQuery('GET events/{id}/supply', call)]
  const uses = useApiQuery('GET supply/uses', { staleTime: 0 })
  const needed = eventId ? [uses, event, supply] : [uses]
  const failed = needed.find((query) => query.isError && !query.data)
  const backTo = eventId ? `/events/cart/${eventId}` : '/staff/supply?tab=subhires'

  return (
    <Page title={t('subhire.add')} subtitle={event.data?.name} backTo={backTo}>
      {failed ? (
        <LoadError error={failed.error} onRetry={failed.refetch} />
      ) : needed.every((query) => query.isFetchedAfterMount) ? (
        <PageForm<SubhireValues, Subhire>
          initialValues={{
            ...NO_PERIOD,
            warehouse_id: uses.data?.warehouses[0]?.id,
            lines: [{ amount: 1 }],
            ...(event.data &&
              supply.data &&
              valuesFor(event.data, supply.data.lines, state.getNumber('article'), zone)),
          }}
          cancelTo={backTo}
          onSubmit={(values) => saveRecord('subhires', undefined, subhireBody(values, zone))}
          onSaved={({ id }) => navigate(`/staff/subhires/${id}`, { replace: true })}
        >
          <SubhireFields />
        </PageForm>
      ) : (
        <Loading />
      )}
    </Page>
  )
}
