import { Table, Tag, type TableColumnType } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ImportChange, ImportRemark, ImportReport } from '@shared/api/imports'
import { ARTICLE_MEASURES, PRICE_FIELDS, type ImportKind } from '@shared/imports/fields'

const PAGINATION = { pageSize: 10, hideOnSinglePage: true, showSizeChanger: false }
const PLACES_NAMED = 12
const VALUE_CHARACTERS = 300
const MEASURES: readonly string[] = ARTICLE_MEASURES
const PRICES: readonly string[] = PRICE_FIELDS

const keyed = <Item,>(items: Item[]): (Item & { key: number })[] =>
  items.map((item, key) => ({ ...item, key }))

export function Totals({ kind, report }: { kind: ImportKind; report: ImportReport }): ReactNode {
  const { t, i18n } = useTranslation('imports')
  const { created, updated, unchanged, pieces, new_places } = report
  const totals = {
    created,
    updated,
    unchanged,
    ...(kind === 'articles' && { pieces, places: new_places.length }),
  }
  return (
    <dl className="import-totals">
      {Object.entries(totals).map(([name, value]) => (
        <div key={name}>
          <dt className="muted">{t(`total.${name}`)}</dt>
          <dd>{value.toLocaleString(i18n.language)}</dd>
        </div>
      ))}
    </dl>
  )
}

const OUTCOMES = ['in_file', 'added', 'present', 'left_out'] as const

/** What becomes of every row and piece in the file. */
export function AccountTable({
  kind,
  report: { account },
}: {
  kind: ImportKind
  report: ImportReport
}): ReactNode {
  const { t } = useTranslation('imports')
  if (!account) return null
  const subjects = kind === 'articles' ? (['rows', 'pieces'] as const) : (['rows'] as const)
  return (
    <table className="import-account">
      <thead>
        <tr>
          <td />
          {OUTCOMES.map((outcome) => (
            <th key={outcome} scope="col" className="muted">
              {t(`account.${outcome}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {subjects.map((subject) => (
          <tr key={subject}>
            <th scope="row">{t(`account.${subject}`)}</th>
            {OUTCOMES.map((outcome) => (
              <td key={outcome}>{t('common:number', { value: account[subject][outcome] })}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

const rowOf = (_: unknown, { sheet, row }: Pick<ImportRemark, 'sheet' | 'row'>): ReactNode =>
  sheet ? `${sheet}, ${row}` : row

interface RemarkTableProps {
  title: string
  remarks: ImportRemark[]
  /** The file's own. */
  headings: string[]
}

export function RemarkTable({ title, remarks, headings }: RemarkTableProps): ReactNode {
  const { t, i18n } = useTranslation('imports')
  if (remarks.length === 0) return null
  // A column that the file lacks comes as the key of its field.
  const nameOf = (column: string | null): string | null =>
    column && !headings.includes(column) && i18n.exists(`imports:field.${column}`)
      ? t(`field.${column}`)
      : column
  const columns = [
    { title: t('row'), render: rowOf, width: 72 },
    { title: t('column'), dataIndex: 'column', render: nameOf, width: 130 },
    { title: t('cause'), dataIndex: 'msg' },
  ]
  return (
    <section className="panel">
      <h2>{title}</h2>
      <Table size="small" columns={columns} dataSource={keyed(remarks)} pagination={PAGINATION} />
    </section>
  )
}

interface ChangeTableProps {
  kind: ImportKind
  changes: ImportChange[]
  total: number
  newPlaces: string[]
}

export function ChangeTable({ kind, changes, total, newPlaces }: ChangeTableProps): ReactNode {
  const { t, i18n } = useTranslation('imports')
  if (changes.length === 0) return null
  function shown(field: string, value: string): string {
    if (value === 'true' || value === 'false') return t(value === 'true' ? 'common:yes' : 'common:no')
    const isPrice = PRICES.includes(field)
    const isFigure = (isPrice || MEASURES.includes(field)) && /^\d+(\.\d+)?$/.test(value)
    if (!isFigure) return value.slice(0, VALUE_CHARACTERS)
    const figure = isPrice ? Number(value).toFixed(2) : value
    return i18n.language === 'de' ? figure.replace('.', ',') : figure
  }
  const columns: TableColumnType<ImportChange>[] = [
    { title: t('row'), render: rowOf, width: 72 },
    {
      title: t('common:name'),
      render: (_, { action, name, fields }) => (
        <>
          <Tag color={action === 'create' ? undefined : 'processing'}>{t(`total.${action}d`)}</Tag> {name}
          {fields.map(({ field, from, to }) => (
            <div key={field} className="muted">
              {t(`field.${field}`)}: {from && `${shown(field, from)} → `}
              {shown(field, to)}
            </div>
          ))}
        </>
      ),
    },
  ]
  if (kind !== 'bundles')
    columns.push({
      title: t(`key.${kind}`),
      render: (_, { code }) => <span className="code">{code ?? (kind === 'articles' && t('newCode'))}</span>,
    })
  if (kind === 'articles')
    columns.push({
      title: t('total.pieces'),
      align: 'right',
      render: (_, { pieces }) => (pieces ? `+${pieces}` : ''),
    })
  const places = [
    ...newPlaces.slice(0, PLACES_NAMED),
    ...(newPlaces.length > PLACES_NAMED ? ['…'] : []),
  ].join(', ')
  return (
    <section className="panel">
      <h2>{total > changes.length ? t('previewOfSome', { shown: changes.length, total }) : t('preview')}</h2>
      {places && <p className="muted">{t('newPlaces', { places })}</p>}
      <Table size="small" columns={columns} dataSource={keyed(changes)} pagination={PAGINATION} />
    </section>
  )
}
