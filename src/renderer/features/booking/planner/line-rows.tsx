import { Fragment, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { EventLines, Line } from '@shared/api/lines'
import { lineKey } from '@shared/events/line-key'
import { distinct, groupBy, indexBy, sum } from '@shared/iterables'
import { RefusalNote } from '../lines/refusal-note'
import { StandingNotes } from '../lines/standing-notes'
import { freeFor, type CartEditor, type Standing } from '../lines/use-cart'
import { ShortageRemedies } from '../supply/event-supply'
import { lineSubject, sectionSubject } from './line-edits'
import { LineRow, notesKey, type LineRowProps } from './line-row'
import { SectionRow } from './section-row'

interface LineRowsProps {
  data: EventLines
  cart: CartEditor
  canEdit: boolean
  /** Rows that are not as they start: sections start unfolded, lines and their notes folded. */
  toggled: Set<string>
  targetId: number | null
  hasPrices: boolean
  isGearFixed: boolean
}

const COLUMNS = { plain: 7, priced: 10 }

export function LineRows({
  data,
  cart,
  canEdit,
  toggled,
  targetId,
  hasPrices,
  isGearFixed,
}: LineRowsProps): ReactNode {
  const { t } = useTranslation('booking')
  const { articles = [], lines: merged = [], version = 0 } = cart.query.data ?? {}
  const standings = indexBy(articles, (standing) => standing.article_id)
  const gone = new Set(merged.filter((line) => canEdit && !isGearFixed && !line.is_bookable).map(lineKey))
  const refusals = indexBy(cart.refusals, ({ edit }) => edit.subject)
  const childrenOf = groupBy(data.lines, (line) => line.parent_id)
  const allIn = groupBy(data.lines, (line) => line.section_id)
  const withChildren = (line: Line): Line[] => [
    line,
    ...(childrenOf.get(line.id) ?? []).flatMap(withChildren),
  ]
  const standingsOf = (lines: Line[]): Standing[] =>
    distinct(lines.map((line) => line.article_id)).flatMap((id) => standings.get(id) ?? [])

  const netOf = (lines: Line[] = []): number | undefined =>
    hasPrices ? sum(lines, (line) => line.net_cents ?? 0) : undefined

  function troubleOf(line: Line, troubled: Standing[], isGone: boolean): LineRowProps['trouble'] {
    const short = troubled.find((it) => it.short > 0)
    const isOwn = short?.article_id === line.article_id
    const isOpen = toggled.has(notesKey(line))
    if (short)
      return {
        text: isOwn ? t('shortage.lacks', { count: short.short }) : t('shortage.tag'),
        isShort: true,
        isOpen,
      }
    if (isGone) return { text: t('common:list.archived'), isShort: true, isOpen }
    return troubled.length > 0 ? { text: t('overdue'), isShort: false, isOpen } : undefined
  }

  function rowsOf(line: Line, depth = 0): ReactNode[] {
    const children = childrenOf.get(line.id)
    // What lacks a price must not hide.
    const hasUnpriced = withChildren(line).some((child) => child !== line && child.unit_cents === null)
    const isUnfolded = children && (hasUnpriced || toggled.has(lineSubject(line)))
    const troubled = standingsOf(isUnfolded ? [line] : withChildren(line)).filter(
      (it) => it.short > 0 || it.overdue > 0,
    )
    const isGone = depth === 0 && gone.has(lineKey(line))
    const trouble = troubleOf(line, troubled, isGone)
    const own = standings.get(line.article_id ?? 0)
    const refusal = refusals.get(lineSubject(line))
    const summary = isUnfolded
      ? ''
      : (children ?? []).map((child) => t('cart.times', { ...child })).join(', ')
    const row = (
      <Fragment key={line.id}>
        <LineRow
          {...{ line, depth, canEdit, isUnfolded, summary, trouble, isGearFixed }}
          net={netOf(isUnfolded ? [line] : withChildren(line))}
          foldedIds={
            isUnfolded
              ? []
              : distinct(
                  withChildren(line)
                    .slice(1)
                    .map((child) => child.article_id),
                )
          }
          spare={own && Math.max(0, freeFor(own) - own.booked)}
        />
        {(refusal ?? trouble?.isOpen) && (
          <tr className="notes-row">
            <td colSpan={hasPrices ? COLUMNS.priced : COLUMNS.plain}>
              {refusal && <RefusalNote edits={cart} refusal={refusal} />}
              {trouble?.isOpen && isGone && <div className="line-note is-short">{t('cart.notBookable')}</div>}
              {trouble?.isOpen &&
                troubled.map((standing) => (
                  <Fragment key={standing.article_id}>
                    <StandingNotes eventId={cart.eventId} {...{ version, standing, canEdit }} isOpenAtFirst />
                    <ShortageRemedies articleId={standing.article_id} />
                  </Fragment>
                ))}
            </td>
          </tr>
        )}
      </Fragment>
    )
    return [row, ...(isUnfolded ? children.flatMap((child) => rowsOf(child, depth + 1)) : [])]
  }

  const linesIn = (sectionId: number | null): Line[] =>
    allIn.get(sectionId)?.filter((line) => !line.parent_id) ?? []
  // One flat list, so that a row keeps its focus when it moves to another section.
  return [
    ...linesIn(null).flatMap((line) => rowsOf(line)),
    ...data.sections.flatMap((section) => {
      const isUnfolded = !toggled.has(sectionSubject(section))
      const lines = linesIn(section.id)
      return [
        <SectionRow
          key={sectionSubject(section)}
          {...{ section, canEdit, isUnfolded }}
          lineCount={lines.length}
          net={netOf(allIn.get(section.id))}
          isTarget={section.id === targetId}
          isShort={standingsOf(allIn.get(section.id) ?? []).some((it) => it.short > 0)}
        />,
        ...(isUnfolded ? lines.flatMap((line) => rowsOf(line)) : []),
      ]
    }),
  ]
}
