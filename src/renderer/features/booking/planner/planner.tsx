import '../lines/cart.css'
import './planner.css'
import { Empty } from 'antd'
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import type { EventLines } from '@shared/api/lines'
import { lineKey } from '@shared/events/line-key'
import { NO_SECTION } from '@shared/events/sections'
import { sum } from '@shared/iterables'
import { useApiQuery } from '@renderer/api/use-api'
import { useSeesMoney } from '@renderer/api/use-billing'
import { useUnsaved } from '@renderer/shell/unsaved'
import { QueryState } from '@renderer/ui/basics/query-state'
import { Catalogue } from '../catalogue/catalogue'
import { isEditable } from '../events/event-rules'
import { RefusalNote } from '../lines/refusal-note'
import { useCart, type CartEditor } from '../lines/use-cart'
import { EventSupply, SupplyActions } from '../supply/event-supply'
import { lineSubject } from './line-edits'
import { LineRows } from './line-rows'
import { RowActionsContext, type PlannerDialog, type RowActions } from './planner-context'
import { PlannerDialogs } from './planner-dialogs'
import { PlannerToolbar } from './planner-toolbar'
import { PriceTotals } from './price-totals'
import type { QuickAddHandle } from './quick-add'
import { TableHead } from './table-head'
import { focusRow, tableHandlers } from './table-keys'
import { useAdding } from './use-adding'

const NO_LINES: EventLines = { sections: [], lines: [] }

/** The catalogue's cards count and change what is in one section. */
function inSection(cart: CartEditor, { lines }: EventLines, sectionId: number | null): CartEditor {
  const own = lines.filter((line) => !line.parent_id && line.section_id === sectionId)
  return {
    ...cart,
    amountOf: (subject) => sum(own, (line) => (lineKey(line) === lineKey(subject) ? line.amount : 0)),
    change: (offer, change) => cart.change(offer, { ...change, section_id: sectionId ?? NO_SECTION }),
  }
}

/** The crew's view of an event's gear: one dense table, all of which works by keyboard. */
export function Planner({ event }: { event: Event }): ReactNode {
  const { t } = useTranslation('planner')
  const cart = useCart(event.id)
  const query = useApiQuery('GET events/{id}/lines', { params: { id: event.id } })
  const data = query.data ?? NO_LINES
  const adding = useAdding(cart, data.sections)
  const hasPrices = useSeesMoney() && event.kind === 'job'
  const isGearFixed = !isEditable(event, true)
  const canEdit = !isGearFixed || (hasPrices && !event.archived)
  const [toggled, setToggled] = useState(new Set<string>())
  const [dialog, open] = useState<PlannerDialog>()
  const [hasCatalogue, setHasCatalogue] = useState(false)
  const [table, entry] = [useRef<HTMLTableElement>(null), useRef<QuickAddHandle>(null)]

  const latest = useRef(cart)
  useEffect(() => void (latest.current = cart))
  const actions = useMemo(
    (): RowActions => ({
      eventId: event.id,
      save: (edit) => latest.current.save(edit),
      toggle: (key) =>
        setToggled((keys) => new Set(keys.has(key) ? [...keys].filter((it) => it !== key) : [...keys, key])),
      open,
    }),
    [event.id],
  )
  useUnsaved(async () => {
    const wrong = table.current?.querySelector<HTMLElement>('[aria-invalid=true]')
    wrong?.focus()
    return !wrong
  })

  const own = data.lines.filter((line) => !line.parent_id)
  const lastId = own.findLast((line) => line.section_id === adding.targetId)?.id
  const lastRow = (): Element | null | undefined =>
    [`[data-line="${lastId}"]`, `[data-section="${adding.targetId}"]`, 'tr[data-section], tr[data-line]']
      .map((selector) => table.current?.querySelector(selector))
      .find(Boolean)
  // Whoever is typing lines sees each arrive.
  useEffect(() => {
    if (document.activeElement?.closest('.quick-add'))
      table.current?.querySelector(`[data-line="${lastId}"]`)?.scrollIntoView({ block: 'nearest' })
  }, [lastId, table])

  const { articles = [], weight = 0, volume = 0 } = cart.query.data ?? {}
  const shortCount = articles.filter(({ short }) => short > 0).length
  const subjects = new Set(data.lines.map(lineSubject))
  const toEntry = (): void => entry.current?.begin()
  function closeDialog(): void {
    open(undefined)
    // After the dialog has let go of the focus.
    setTimeout(() =>
      dialog && 'line' in dialog
        ? focusRow(table.current?.querySelector(`[data-line="${dialog.line.id}"]`))
        : toEntry(),
    )
  }
  return (
    <RowActionsContext value={actions}>
      <EventSupply event={event} isShort={shortCount > 0}>
        <div className="planner">
          {canEdit && (
            <PlannerToolbar
              {...{ event, adding, entry, hasCatalogue }}
              sections={data.sections}
              onCatalogue={() => setHasCatalogue(!hasCatalogue)}
              onLeave={() => focusRow(lastRow())}
            />
          )}
          {cart.refusals
            .filter(({ edit }) => !subjects.has(edit.subject))
            .map((refusal) => (
              <RefusalNote key={refusal.edit.subject} edits={cart} refusal={refusal} />
            ))}
          <div className="planner-work">
            <section className="planner-sheet" data-priced={hasPrices} aria-label={t('booking:cart.title')}>
              <QueryState query={query}>
                {() => (
                  <table
                    ref={table}
                    {...tableHandlers({
                      data,
                      actions,
                      canEdit,
                      onEnter: adding.setTarget,
                      onLeave: toEntry,
                    })}
                  >
                    <TableHead hasPrices={hasPrices} />
                    <tbody>
                      <LineRows
                        {...{ data, cart, canEdit, toggled, hasPrices, isGearFixed }}
                        targetId={adding.targetId}
                      />
                    </tbody>
                  </table>
                )}
              </QueryState>
              {query.data && data.lines.length + data.sections.length === 0 && (
                <Empty
                  image={Empty.PRESENTED_IMAGE_SIMPLE}
                  description={t(canEdit ? 'empty' : 'booking:cart.empty')}
                />
              )}
              <div className="planner-totals">
                {own.length > 0 && <strong>{t('booking:cart.lines', { count: own.length })}</strong>}
                {weight > 0 && <span>{t('booking:cart.weight', { weight })}</span>}
                {volume > 0 && <span>{t('booking:cart.volume', { volume })}</span>}
                {shortCount > 0 && (
                  <strong className="is-short">{t('booking:cart.short', { count: shortCount })}</strong>
                )}
                <SupplyActions />
                {hasPrices && <PriceTotals eventId={event.id} canEdit={canEdit} />}
              </div>
            </section>
            {canEdit && hasCatalogue && (
              <Catalogue booking={{ event, cart: inSection(cart, data, adding.targetId) }} />
            )}
          </div>
        </div>
      </EventSupply>
      {dialog && (
        <PlannerDialogs
          dialog={dialog}
          eventId={event.id}
          sectionId={adding.targetId}
          onClose={closeDialog}
        />
      )}
    </RowActionsContext>
  )
}
