import { Switch } from 'antd'
import { memo, useMemo, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { EventState, PlaceState } from '@shared/api/replica'
import { distinct, groupBy, sortBy, sum } from '@shared/iterables'
import { holderOf } from '@shared/stock-view/place-tree'
import { contentsOf, tallyOf } from '@shared/stock-view/stock-view'
import { settledOf } from '@shared/stock/moves'
import { optionalPlaceKey, placeId, type PlaceKey } from '@shared/stock/places'
import { kindOf, nameAt, nameOf } from '@renderer/desk/core/wording'
import { toPackOf } from '@renderer/desk/steps/open-event'
import { useDesk } from '@renderer/desk/use-desk'
import { usePreferences } from '@renderer/device/preferences'
import { useStationSettings } from '@renderer/device/station-settings'
import type { Replica } from '@renderer/station/replica'
import { LineRow } from './frame/line-row'
import { LineSections } from './line-sections'
import { sectionCounts } from './section-counts'
import { shelfOf } from './shelf-of'
import { useLineWarnings } from './use-line-warnings'

const { compare } = new Intl.Collator(undefined, { numeric: true })

interface Group {
  shelf: PlaceState | undefined
  articleIds: number[]
}

/** This station's warehouse first, then each other one; what has no shelf comes last. */
function inWalkingOrder(stock: Replica, groups: Group[], warehouse: PlaceKey | null): Group[] {
  const byCode = groups.sort((a, b) => compare(a.shelf?.code ?? '', b.shelf?.code ?? ''))
  return sortBy(byCode, ({ shelf }) => {
    const holder = holderOf(stock.places, shelf?.key ?? null)
    return [
      !holder,
      holder !== warehouse,
      holder ? placeId(holder) : 0,
      shelf?.walk_order ?? Number.MAX_SAFE_INTEGER,
    ]
  })
}

/** Where the hand is, or else where the event leaves from. */
function useWarehouseOf(event: EventState): number | null | undefined {
  return useStationSettings((station) => station.warehouseId) ?? event.warehouse_id
}

/** Made anew only when lines come or go, so that no row jumps while a shelf is being emptied. */
function useGroups(stock: Replica, event: EventState): Group[] {
  const warehouseId = useWarehouseOf(event)
  const ids = event.lines
    .map((line) => line.article_id)
    .sort((a, b) => a - b)
    .join()
  return useMemo(() => {
    const nameOfArticle = (id: number): string => stock.articles.get(id)?.name ?? ''
    const articleIds = ids
      .split(',')
      .filter(Boolean)
      .map(Number)
      .sort((a, b) => compare(nameOfArticle(a), nameOfArticle(b)))
    const warehouse = optionalPlaceKey('Warehouse', warehouseId)
    const packed = stock.events.get(event.id)?.lines.filter((line) => toPackOf(line) <= 0) ?? []
    const packedIds = new Set(packed.map((line) => line.article_id))
    const byShelf = groupBy(articleIds, (id) => shelfOf(stock, id, warehouse, !packedIds.has(id)))
    return inWalkingOrder(
      stock,
      [...byShelf].map(([shelf, onIt]) => ({ shelf, articleIds: onIt })),
      warehouse,
    )
  }, [stock, event.id, ids, warehouseId])
}

/** What the last notice is about: one article, or all that are in a case. Each notice gives a new set. */
function useCurrentArticles(stock: Replica): Set<number> {
  const notice = useDesk((desk) => desk.notice)
  return useMemo(() => {
    if (notice?.box) return new Set(contentsOf(stock, notice.box).map((content) => content.article_id))
    return new Set(notice?.articleId ? [notice.articleId] : [])
  }, [stock, notice])
}

const ListSwitch = memo(function ListSwitch({
  label,
  ...props
}: {
  label: string
  checked: boolean
  onChange: (checked: boolean) => void
}): ReactNode {
  return (
    <label className="desk-switch">
      <Switch {...props} /> {label}
    </label>
  )
})

const followSections = (listsBySection: boolean): void => void usePreferences.setState({ listsBySection })

interface EventLinesProps {
  stock: Replica
  event: EventState
  isReturning: boolean
  action?: ReactNode
}

/** An event's list by shelf or section, in walking order: what is packed of what is booked, or back of what went out. */
export function EventLines({ stock, event, isReturning, action }: EventLinesProps): ReactNode {
  const { t } = useTranslation('desk')
  const [isOpenOnly, setIsOpenOnly] = useState(false)
  const followsSections = usePreferences((preferences) => preferences.listsBySection)
  const canFollowSections = Boolean(event.sections) && !isReturning
  const current = useCurrentArticles(stock)
  const groups = useGroups(stock, event)
  const here = optionalPlaceKey('Warehouse', useWarehouseOf(event))
  const warnings = useLineWarnings(event.id)
  const counts = new Map(
    event.lines
      .map((line) => ({
        line,
        done: isReturning ? settledOf(line) : line.packed,
        total: isReturning ? line.packed : line.booked,
      }))
      .filter(({ done, total }) => done > 0 || total > 0)
      .map((count) => [count.line.article_id, count]),
  )
  const total = sum(counts.values(), (count) => count.total)
  const done = sum(counts.values(), (count) => Math.min(count.done, count.total))

  const returnedText = event.lines.every((line) => line.returned === settledOf(line))
    ? 'list.returned'
    : 'list.settled'

  const bySection = canFollowSections && followsSections ? sectionCounts(stock, event) : undefined
  const countOf = (id: number, key: string): { done: number; total: number } | undefined =>
    (bySection?.find((section) => String(section.id) === key)?.counts ?? counts).get(id)
  const isShown = (id: number, key: string): boolean => {
    const count = countOf(id, key)
    return count !== undefined && (!isOpenOnly || count.done !== count.total || current.has(id))
  }
  function headingOf(shelf: PlaceState): string {
    const holder = holderOf(stock.places, shelf.key)
    if (!here || holder === here) return nameOf(shelf)
    const place = distinct([nameAt(stock, holder), nameOf(shelf)]).join(' › ')
    return isReturning ? place : t('list.fromElsewhere', { place })
  }
  const headed =
    bySection?.map(({ id, name }) => ({
      key: String(id),
      heading: name || t('section.none'),
      articleIds: groups.flatMap((group) => group.articleIds),
    })) ??
    groups.map(({ shelf, articleIds }) => ({
      key: shelf?.key ?? '',
      heading: shelf ? headingOf(shelf) : t('list.noShelf'),
      articleIds,
    }))
  const sections = headed.map((it) => ({
    ...it,
    articleIds: it.articleIds.filter((id) => isShown(id, it.key)),
  }))
  const rowOf = (id: number, key: string): ReactNode => {
    const [count, article] = [countOf(id, key), stock.articles.get(id)]
    if (!count || !article) return null
    const { sold, missing, written_off } = counts.get(id)?.line ?? tallyOf(event, id)
    const notes = [
      sold > 0 && t('list.sold', { count: sold }),
      missing + written_off > 0 && t('list.lost', { count: missing + written_off }),
    ]
    return (
      <LineRow
        key={id}
        name={article.name}
        code={article.code}
        icon={article.icon}
        done={count.done}
        total={count.total}
        note={notes.filter(Boolean).join(' · ')}
        warning={isReturning || count.done >= count.total ? undefined : warnings.get(id)}
        canAdd={article.lots.length > 0}
        isCurrent={current.has(id)}
        isScrolledByList
      />
    )
  }

  return (
    <>
      <div className="desk-work-head">
        <strong data-testid="progress">
          {t(isReturning ? returnedText : 'list.packed', { done, total, ...kindOf(event) })}
        </strong>
        <progress
          aria-hidden
          max={total || 1}
          value={done}
          className={done === total ? 'complete' : undefined}
        />
        {canFollowSections && (
          <ListSwitch label={t('section.list')} checked={followsSections} onChange={followSections} />
        )}
        <ListSwitch label={t('list.openOnly')} checked={isOpenOnly} onChange={setIsOpenOnly} />
        {action}
      </div>
      <LineSections
        label={t('list.title')}
        sections={sections}
        rowOf={rowOf}
        current={current}
        empty={counts.size === 0 && t(isReturning ? 'list.nothingOut' : 'list.nothingBooked')}
      />
    </>
  )
}
