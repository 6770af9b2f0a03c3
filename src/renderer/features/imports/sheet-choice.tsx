import { Checkbox, Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ImportReport } from '@shared/api/imports'

interface SheetChoiceProps {
  sheets: ImportReport['sheets']
  /** What was chosen by hand, if anything. */
  chosen: number[] | undefined
  onChange: (positions: number[]) => void
}

export function SheetChoice({ sheets, chosen, onChange }: SheetChoiceProps): ReactNode {
  const { t } = useTranslation('imports')
  const value = chosen ?? sheets.flatMap(({ is_read }, position) => (is_read ? position : []))
  return (
    <Form.Item label={t('sheets')} extra={t('sheetsHint')}>
      <Checkbox.Group
        value={value}
        options={sheets.map(({ name, rows }, position) => ({
          value: position,
          label: t('sheet', { name, count: rows }),
        }))}
        onChange={(positions) => positions.length > 0 && onChange(positions)}
      />
    </Form.Item>
  )
}
