import { FilePdfOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Table, Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Inspection } from '@shared/api/inspections'
import { CIRCUMSTANCES, readingTexts } from '@shared/care/readings'
import { download } from '@renderer/api/api'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { QueryState } from '@renderer/ui/basics/query-state'

export function PieceInspections({ id }: { id: number }): ReactNode {
  const { t, i18n } = useTranslation('care')
  const dates = useDates()
  const query = useApiQuery('GET stock/{id}/inspections', { params: { id }, quiet: true })
  const pdf = useMutation({
    mutationFn: () => download('GET stock/{id}/papers/inspections', { params: { id } }),
  })
  const detailsOf = (row: Inspection): string =>
    [
      ...readingTexts(row, i18n.language).map(([name, value]) => t(`inspect.value.${name}`, { value })),
      ...CIRCUMSTANCES.map((name) => row[name] && `${t(`inspect.${name}`)}: ${row[name]}`),
      row.note,
    ]
      .filter(Boolean)
      .join(' · ')
  return (
    <QueryState query={query}>
      {({ data }) => (
        <Table<Inspection>
          size="small"
          rowKey="id"
          pagination={false}
          dataSource={data}
          locale={{ emptyText: t('inspect.never') }}
          columns={[
            { title: t('inspect.date'), render: (_, row) => dates.date(row.inspected_on) },
            {
              title: t('inspect.inspector'),
              render: (_, row) => (
                <>
                  {row.inspector}
                  <div className="muted">{detailsOf(row)}</div>
                </>
              ),
            },
            {
              title: t('inspect.result'),
              render: (_, { result }) => (
                <Tag color={result === 'failed' ? 'error' : 'default'}>{t(`inspect.${result}`)}</Tag>
              ),
            },
            {
              title: t('inspect.next'),
              render: (_, row) => (row.next_due_on ? dates.date(row.next_due_on) : '–'),
            },
          ]}
          footer={() => (
            <Button
              icon={<FilePdfOutlined aria-hidden />}
              loading={pdf.isPending}
              onClick={() => pdf.mutate()}
            >
              {t('papers:inspections')}
            </Button>
          )}
        />
      )}
    </QueryState>
  )
}
