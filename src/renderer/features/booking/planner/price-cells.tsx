import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Line } from '@shared/api/lines'
import { figureText, moneyText } from '@renderer/text/money-text'
import { readValue } from '@renderer/ui/form/decimal-fields'
import { CellInput } from './cell-input'
import { changeLine } from './line-edits'
import { useRowActions } from './planner-context'

interface PriceCellsProps {
  line: Line
  /** With that of what is folded under it. */
  net: number
  canEdit: boolean
}

export function PriceCells({ line, net, canEdit }: PriceCellsProps): ReactNode {
  const { t, i18n } = useTranslation('money')
  const { eventId, save } = useRowActions()
  const { name, unit_cents = null, discount_percent = 0 } = line
  if (!line.charge)
    return (
      <td colSpan={3} className="number">
        {net !== 0 && moneyText(net)}
      </td>
    )
  return (
    <>
      <td className="number">
        <CellInput
          column="unit"
          inputMode="decimal"
          className="price"
          readOnly={!canEdit}
          aria-label={t('line.unitOf', { name })}
          placeholder={t('line.unpriced')}
          value={unit_cents === null ? '' : moneyText(unit_cents)}
          read={(typed) => readValue('money', typed, i18n.language)}
          problem={t('wrong.money')}
          onSave={(cents) => save(changeLine(eventId, line, { unit_cents: cents }))}
        />
      </td>
      <td className="number">
        <CellInput
          column="discount"
          inputMode="decimal"
          readOnly={!canEdit}
          aria-label={t('line.discountOf', { name })}
          value={discount_percent ? `${figureText(discount_percent)} %` : ''}
          read={(typed) => readValue('percent', typed, i18n.language)}
          problem={t('wrong.percent')}
          onSave={(percent) => save(changeLine(eventId, line, { discount_percent: percent ?? 0 }))}
        />
      </td>
      <td className="number">{unit_cents !== null && moneyText(net)}</td>
    </>
  )
}
