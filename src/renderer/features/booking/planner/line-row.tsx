import { ClockCircleOutlined } from '@ant-design/icons'
import type { MenuProps } from 'antd'
import { memo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Line } from '@shared/api/lines'
import { LIMITS } from '@shared/limits'
import { openInfo } from '@renderer/shell/info-dialog'
import { figureText } from '@renderer/text/money-text'
import { readAmount } from '../lines/read-amount'
import { LineSupply } from '../supply/event-supply'
import { CellInput } from './cell-input'
import { addLine, changeLine, lineSubject, moveLine, removeLine } from './line-edits'
import { step } from './line-moves'
import { useRowActions } from './planner-context'
import { PriceCells } from './price-cells'
import { RowMenu } from './row-menu'

export interface LineRowProps {
  line: Line
  depth: number
  canEdit: boolean
  /** Undefined for a line without children. */
  isUnfolded?: boolean
  /** Its children in words, while they are folded. */
  summary: string
  /** The articles that are folded under it. */
  foldedIds: number[]
  /** Its price with that of what is folded under it, for those who see money. */
  net?: number
  /** After the job, only prices and services change. */
  isGearFixed: boolean
  /** How many more could be booked. */
  spare?: number
  /** What is wrong with it or with what is folded under it, in a word or two. */
  trouble?: { text: string; isShort: boolean; isOpen: boolean }
}

export const notesKey = (line: Line): string => `notes ${line.id}`
export const readName = (typed: string): string | undefined => typed.trim() || undefined
const readAmountOrNone = (typed: string): number | undefined =>
  typed.trim() === '0' ? 0 : (readAmount(typed) ?? undefined)

function LineMenu({ line, canBook }: { line: Line; canBook: boolean }): ReactNode {
  const { t } = useTranslation('planner')
  const { eventId, save, open } = useRowActions()
  const { article_id, kind } = line
  const move = (by: 1 | -1) => (): void =>
    void save(moveLine(eventId, line, (data) => step(data, line.id, by)))
  const items = (): MenuProps['items'] => [
    article_id ? { key: 'info', label: t('menu.info'), onClick: () => openInfo({ article_id }) } : null,
    article_id && canBook
      ? { key: 'swap', label: t('menu.swap'), onClick: () => open({ kind: 'swap', line }) }
      : null,
    canBook && (kind === 'bundle' || kind === 'article' || kind === 'part')
      ? {
          key: 'child',
          label: t(kind === 'bundle' ? 'menu.part' : 'menu.accessory'),
          onClick: () => open({ kind: 'child', line }),
        }
      : null,
    line.charge
      ? {
          key: 'tax',
          label: `${t('money:line.tax', { percent: figureText(line.tax_percent ?? 0) })} …`,
          onClick: () => open({ kind: 'tax', line }),
        }
      : null,
    { key: 'up', label: t('menu.up'), extra: 'Alt ↑', onClick: move(-1) },
    { key: 'down', label: t('menu.down'), extra: 'Alt ↓', onClick: move(1) },
    {
      key: 'remove',
      label: t('menu.remove'),
      danger: true,
      disabled: !canBook,
      onClick: () => void save(removeLine(eventId, line)),
    },
  ]
  return <RowMenu name={line.name} items={items} />
}

function Row({
  line,
  depth,
  canEdit,
  isUnfolded,
  summary,
  foldedIds,
  spare,
  trouble,
  net,
  isGearFixed,
}: LineRowProps): ReactNode {
  const { t } = useTranslation('planner')
  const { eventId, save, toggle } = useRowActions()
  const { kind, name } = line
  const canBook = canEdit && !(isGearFixed && (line.article_id ?? line.collection_id))
  const text = { readOnly: !canEdit, maxLength: LIMITS.lineNoteLength }
  const nameInput = (kind === 'service' || kind === 'text') && (
    <CellInput
      {...text}
      column={kind === 'text' ? 'amount' : 'name'}
      aria-label={t(`kind.${kind}`)}
      value={name}
      read={readName}
      onSave={(typed) => save(changeLine(eventId, line, { name: typed }))}
    />
  )
  return (
    <tr data-line={line.id} data-kind={kind} data-depth={depth}>
      <td className="grip" draggable={canEdit && depth === 0} />
      <td className="number">
        {kind !== 'text' && (
          <CellInput
            column="amount"
            inputMode="numeric"
            readOnly={!canBook}
            aria-label={t('booking:cart.amountOf', { name })}
            value={String(line.amount)}
            read={readAmountOrNone}
            problem={t('wrongAmount', { max: LIMITS.amount })}
            onSave={(amount) =>
              save(amount ? changeLine(eventId, line, { amount }) : removeLine(eventId, line))
            }
          />
        )}
      </td>
      <td colSpan={kind === 'text' ? 2 : 1}>
        <div className="line-title">
          {isUnfolded === undefined ? (
            <span className="fold" />
          ) : (
            <button
              type="button"
              className="fold"
              tabIndex={-1}
              aria-expanded={isUnfolded}
              aria-label={t('contentsOf', { name })}
              onClick={() => toggle(lineSubject(line))}
            />
          )}
          {nameInput || <span title={name}>{name}</span>}
          <small title={summary}>{summary}</small>
          {canBook &&
            line.offered.map((offer) => (
              <button
                key={offer.article_id}
                type="button"
                className="offered"
                title={`${t('offered')}: ${t('booking:cart.times', offer)}`}
                onClick={() => void save(addLine(eventId, { ...offer, parent_id: line.id }, offer.name))}
              >
                + {t('booking:cart.times', offer)}
              </button>
            ))}
          <LineSupply articleId={line.article_id} foldedIds={foldedIds} />
        </div>
      </td>
      {kind !== 'text' && (
        <td className="note">
          <CellInput
            {...text}
            column="note"
            aria-label={t('noteOf', { name })}
            value={line.note}
            read={String}
            onSave={(note) => save(changeLine(eventId, line, { note }))}
          />
        </td>
      )}
      <td className="number muted">
        {trouble ? (
          <button
            type="button"
            className={trouble.isShort ? 'trouble is-short' : 'trouble overdue-note'}
            aria-expanded={trouble.isOpen}
            title={trouble.text}
            onClick={() => toggle(notesKey(line))}
          >
            {trouble.isShort ? (
              trouble.text
            ) : (
              <>
                <ClockCircleOutlined aria-hidden /> {spare}
              </>
            )}
          </button>
        ) : (
          spare !== undefined && t('common:number', { value: spare })
        )}
      </td>
      <td className="number muted weight">{line.weight > 0 && t('kilograms', { weight: line.weight })}</td>
      {net !== undefined && <PriceCells {...{ line, net, canEdit }} />}
      <td>{canEdit && <LineMenu line={line} canBook={canBook} />}</td>
    </tr>
  )
}

/** Each answer brings all lines as new objects, of which most are as they were. */
export const LineRow = memo(Row, (before, after) => JSON.stringify(before) === JSON.stringify(after))
