import { DownloadOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Dropdown } from 'antd'
import { useState, type ReactNode } from 'react'
import { createPortal, flushSync } from 'react-dom'
import { useTranslation } from 'react-i18next'
import { EXPORT_FORMATS, type ExportFormat } from '@shared/exports'
import type { ImportKind } from '@shared/imports/fields'
import { download } from '@renderer/api/api'
import { eachPage } from '@renderer/api/each-page'
import type { ListKey } from '@renderer/api/route-types'
import { cellText, type CellText } from './cell-text'
import { exportTable } from './export-table'
import type { Column } from './record-list'

export type ExportRoute = `GET exports/${ImportKind}`

interface ExportButtonProps<Item> {
  route: ListKey
  exportRoute?: ExportRoute
  params?: object
  query: object
  columns: Column<Item>[]
  disabled: boolean
}

/**
 * Saves every page of a list as it is searched and sorted now. The cells are rendered out of sight and read
 * back, so a list needs no second description of its columns.
 */
export function ExportButton<Item>({
  route,
  exportRoute,
  params,
  query,
  disabled,
  ...props
}: ExportButtonProps<Item>): ReactNode {
  const { t, i18n } = useTranslation('exports')
  const [stage] = useState(() => document.createElement('div'))
  const [staged, setStaged] = useState<Item[]>([])
  const columns = props.columns.filter((column) => column.title)

  async function readRows(): Promise<CellText[][]> {
    const rows: CellText[][] = []
    for await (const items of eachPage<Item>(route, query, params)) {
      flushSync(() => setStaged(items))
      for (const row of stage.children) rows.push(Array.from(row.children, cellText))
      flushSync(() => setStaged([]))
    }
    return rows
  }

  const { mutate, isPending } = useMutation({
    async mutationFn(format: ExportFormat) {
      if (exportRoute) return download(exportRoute, { query: { ...query, format } })
      const title = document.querySelector('h1')?.textContent?.slice(0, 100) ?? ''
      const cells = await readRows()
      // The second line under a name gets a column of its own.
      const parts = columns.flatMap((column, at) => {
        const main = { ...column, read: (row: CellText[]) => row[at]?.text ?? null }
        const note = { title: t('details'), read: (row: CellText[]) => row[at]?.note ?? null }
        return cells.some(note.read) ? [main, note] : [main]
      })
      const texts = cells.map((row) => parts.map(({ read }) => read(row)))
      const table = exportTable(parts, texts, i18n.language)
      return download('POST exports', { query: { format, title }, body: new Blob([JSON.stringify(table)]) })
    },
  })

  const cells = staged.map((item, row) => (
    <div key={row}>
      {columns.map((column, at) => (
        <div key={at}>{column.render(item)}</div>
      ))}
    </div>
  ))
  return (
    <>
      <Dropdown
        trigger={['click']}
        disabled={disabled || isPending}
        menu={{ items: EXPORT_FORMATS.map((key) => ({ key, label: t(key), onClick: () => mutate(key) })) }}
      >
        <Button icon={<DownloadOutlined aria-hidden />} loading={isPending} aria-label={t('export')}>
          <span className="wide-only">{t('export')}</span>
        </Button>
      </Dropdown>
      {createPortal(cells, stage)}
    </>
  )
}
