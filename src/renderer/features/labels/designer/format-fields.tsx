import { Form, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { LabelDesign } from '@shared/api/label-design'
import { LABEL_LIMITS, RESOLUTIONS } from '@shared/label-options'
import { fullSheet, LABEL_PRESETS, resizeElements } from '@shared/labels/presets'
import { NumberField } from './number-field'

const SIDES = ['width', 'height'] as const
const SHEET_COUNTS = [
  ['columns', 20],
  ['rows', 29],
] as const
const SHEET_LENGTHS = ['left', 'top', 'column_gap', 'row_gap'] as const

/** The label's size and what it is printed on. */
export function FormatFields({
  design,
  onChange,
}: {
  design: LabelDesign
  onChange: (design: LabelDesign) => void
}): ReactNode {
  const { t } = useTranslation('labels')
  const { sheet } = design
  const change = (changes: Partial<LabelDesign>): void => {
    const next = { ...design, ...changes }
    onChange({ ...next, elements: resizeElements(design, next) })
  }
  const matching = LABEL_PRESETS.find(
    (it) =>
      it.width === design.width &&
      it.height === design.height &&
      it.dpi === design.dpi &&
      it.sheet?.rows === sheet?.rows,
  )
  return (
    <>
      <div className="designer-fields">
        <Form.Item className="double" label={t('format')} htmlFor="label-format">
          <Select
            id="label-format"
            showSearch
            placeholder={t('ownFormat')}
            value={matching?.name}
            options={LABEL_PRESETS.map(({ name }) => ({ value: name }))}
            popupMatchSelectWidth={false}
            onChange={(name) => change(LABEL_PRESETS.find((preset) => preset.name === name) ?? {})}
          />
        </Form.Item>
        {SIDES.map((side) => (
          <NumberField
            key={side}
            label={t(side)}
            unit="mm"
            min={LABEL_LIMITS.smallest}
            value={design[side]}
            onChange={(value) => change({ [side]: value })}
          />
        ))}
        <Form.Item label={t('resolution')} htmlFor="label-dpi">
          <Select
            id="label-dpi"
            value={design.dpi}
            options={RESOLUTIONS.map((dpi) => ({ value: dpi, label: t('dpi', { dpi }) }))}
            onChange={(dpi) => change({ dpi })}
          />
        </Form.Item>
        <Form.Item label={t('medium')} htmlFor="label-medium">
          <Select
            id="label-medium"
            value={sheet ? 'sheet' : 'roll'}
            options={['roll', 'sheet'].map((value) => ({ value, label: t(value) }))}
            onChange={(medium) =>
              change({ sheet: medium === 'sheet' ? fullSheet(design.width, design.height) : null })
            }
          />
        </Form.Item>
      </div>
      {sheet && (
        <div className="designer-fields">
          {SHEET_COUNTS.map(([field, max]) => (
            <NumberField
              key={field}
              label={t(`sheetField.${field}`)}
              min={1}
              max={max}
              value={sheet[field]}
              onChange={(value) => change({ sheet: { ...sheet, [field]: value } })}
            />
          ))}
          {SHEET_LENGTHS.map((field) => (
            <NumberField
              key={field}
              label={t(`sheetField.${field}`)}
              unit="mm"
              value={sheet[field]}
              onChange={(value) => change({ sheet: { ...sheet, [field]: value } })}
            />
          ))}
        </div>
      )}
    </>
  )
}
