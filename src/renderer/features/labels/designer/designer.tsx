import { DeleteOutlined, PlusOutlined } from '@ant-design/icons'
import { Alert, Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { LabelDesign, LabelElement } from '@shared/api/label-design'
import { LABEL_LIMITS } from '@shared/label-options'
import { DEFAULT_PRESET } from '@shared/labels/presets'
import { LIMITS } from '@shared/limits'
import { useApiQuery } from '@renderer/api/use-api'
import { useDebounced } from '@renderer/ui/basics/use-debounced'
import { ElementFields } from './element-fields'
import { FormatFields } from './format-fields'
import { Stage } from './stage'
import './designer.css'

const SAMPLE_CODE = 'P7K2M9QA'
const SAMPLE_FIELDS = ['name', 'code'] as const
const ELEMENT_TYPES = ['text', 'code', 'logo'] as const

function newElement(type: LabelElement['type'], label: LabelDesign, text: string): LabelElement {
  const width = Math.floor(label.width * 0.4)
  const height =
    type === 'code' ? Math.min(width, label.height - 2) : Math.max(3, Math.floor(label.height / 5))
  const box = { x: Math.floor(label.width - width - 1), y: 1, width, height }
  if (type === 'logo') return { type, ...box }
  if (type === 'code') return { type, ...box, symbology: 'qrcode' }
  return { type, ...box, field: 'fixed', text, size: 8, bold: false, align: 'left' }
}

/** A form field whose value is a whole design. */
export function Designer({
  value: design = DEFAULT_PRESET,
  onChange,
}: {
  value?: LabelDesign
  onChange?: (design: LabelDesign) => void
}): ReactNode {
  const { t } = useTranslation('labels')
  const [selected, setSelected] = useState(0)
  const [sample, setSample] = useState({
    name: t('sampleName'),
    code: SAMPLE_CODE,
    detail: t('sampleDetail'),
  })
  const shown = useDebounced(sample)
  const preview = useApiQuery('POST labels/preview', {
    body: { design: useDebounced(design), texts: [{ ...shown, code: shown.code.trim() || SAMPLE_CODE }] },
    keepPrevious: true,
    quiet: true,
  })
  const { elements } = design
  const element = elements[selected]
  const problem = preview.error?.text ?? preview.data?.problem

  function setElements(next: LabelElement[], select: number): void {
    onChange?.({ ...design, elements: next })
    setSelected(select)
  }
  const update = (index: number, changes: object): void =>
    setElements(
      elements.map((it, at) => (at === index ? { ...it, ...changes } : it)),
      index,
    )

  return (
    <div className="designer">
      <FormatFields design={design} onChange={(next) => onChange?.(next)} />
      <div className="designer-columns">
        <div className="stack">
          <div className="row">
            {ELEMENT_TYPES.map((type) => (
              <Button
                key={type}
                icon={<PlusOutlined aria-hidden />}
                disabled={elements.length >= LABEL_LIMITS.elements}
                onClick={() =>
                  setElements([...elements, newElement(type, design, t('text'))], elements.length)
                }
              >
                {t(type)}
              </Button>
            ))}
            <Button
              className="push-right"
              icon={<DeleteOutlined aria-hidden />}
              disabled={elements.length === 1}
              onClick={() =>
                setElements(
                  elements.filter((_, at) => at !== selected),
                  0,
                )
              }
            >
              {t('common:remove')}
            </Button>
          </div>
          <Stage
            design={design}
            marks={preview.data?.marks ?? []}
            selected={selected}
            onSelect={setSelected}
            onChange={update}
          />
          {problem ? (
            <Alert type="warning" showIcon title={problem} />
          ) : (
            <span className="muted">{t('dragHint')}</span>
          )}
          <div className="form-grid">
            {SAMPLE_FIELDS.map((field) => (
              <Form.Item key={field} label={t(`sample.${field}`)} htmlFor={`sample-${field}`}>
                <Input
                  id={`sample-${field}`}
                  maxLength={LIMITS.codeLength}
                  value={sample[field]}
                  onChange={({ target }) => setSample({ ...sample, [field]: target.value })}
                />
              </Form.Item>
            ))}
          </div>
        </div>
        {element && <ElementFields element={element} onChange={(next) => update(selected, next)} />}
      </div>
    </div>
  )
}
