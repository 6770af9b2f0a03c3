import { useSeesMoney } from '@renderer/api/use-billing'
import { Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ImportReport } from '@shared/api/imports'
import { IMPORT_FIELDS, type ImportKind, LIST_FIELDS, PRICE_FIELDS } from '@shared/imports/fields'

interface ColumnMappingProps {
  kind: ImportKind
  columns: ImportReport['columns']
  /** What was chosen by hand, if anything. */
  fields: (string | null)[] | undefined
  onChange: (fields: (string | null)[]) => void
}

export function ColumnMapping({
  kind,
  columns,
  fields = columns.map((it) => it.field),
  onChange,
}: ColumnMappingProps): ReactNode {
  const { t } = useTranslation('imports')
  const hidden: readonly string[] = useSeesMoney() ? [] : PRICE_FIELDS
  const options = IMPORT_FIELDS[kind]
    .filter((field) => !hidden.includes(field))
    .map((value): { value: string; label: string } => ({
      value,
      label: t([`${kind}Field.${value}`, `field.${value}`]),
    }))
  // Most fields have one column, so choosing one here takes it from where it was.
  const assign = (index: number, chosen: string | null): void =>
    onChange(
      fields.map((field, at) =>
        at === index ? chosen : field === chosen && !LIST_FIELDS.includes(chosen ?? '') ? null : field,
      ),
    )
  return (
    <>
      <h2>{t('columns')}</h2>
      {columns.map(({ heading, samples }, index) =>
        heading || samples.length > 0 ? (
          <div key={index} className="import-column">
            <div>
              <label htmlFor={`import-column-${index}`}>
                {heading || t('unnamedColumn', { number: index + 1 })}
              </label>
              <div className="muted">{samples.join(' · ')}</div>
            </div>
            <Select
              id={`import-column-${index}`}
              allowClear
              showSearch={{ optionFilterProp: 'label' }}
              popupMatchSelectWidth={false}
              placeholder={t('ignored')}
              options={options}
              value={fields[index]}
              onChange={(chosen) => assign(index, chosen ?? null)}
            />
          </div>
        ) : null,
      )}
    </>
  )
}
