import { FilePdfOutlined, QrcodeOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Form, InputNumber, Tabs } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { LABEL_LIMITS } from '@shared/label-options'
import { download } from '@renderer/api/api'
import { AddButton } from '@renderer/ui/list/add-button'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { PrintLabelsDialog } from '@renderer/ui/printing/print-labels-dialog'
import { DeleteButton } from './delete-button'
import { PrinterList } from './printer-list'

const editPath = ({ id }: { id: number }): string => `/admin/qr_code_templates/edit/${id}`

function TemplateList(): ReactNode {
  const { t } = useTranslation('labels')
  return (
    <RecordList
      route="GET qr_code_templates"
      empty={t('noTemplates')}
      editPath={editPath}
      rowActions={(record) => <DeleteButton resource="qr_code_templates" record={record} />}
      toolbar={<AddButton to="/admin/qr_code_templates/add">{t('addTemplate')}</AddButton>}
      columns={[
        { title: t('common:name'), sort: 'name', render: (it) => <Link to={editPath(it)}>{it.name}</Link> },
        { title: t('size'), sort: 'width', render: ({ width, height }) => t('sizeInMm', { width, height }) },
        {
          title: t('medium'),
          render: ({ sheet }) => (sheet ? t('sheetOf', { count: sheet.columns * sheet.rows }) : t('roll')),
        },
        { title: t('resolution'), render: ({ dpi }) => t('dpi', { dpi }) },
      ]}
    />
  )
}

function UnusedLabelsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('labels')
  const [unused, setUnused] = useState(50)
  return (
    <PrintLabelsDialog subjects={{ unused }} onClose={onClose}>
      <Form.Item label={t('unusedCount')} htmlFor="unused-labels" extra={t('unusedHint')}>
        <InputNumber
          id="unused-labels"
          min={1}
          max={LABEL_LIMITS.perJob}
          precision={0}
          value={unused}
          onChange={(value) => setUnused(value ?? 1)}
        />
      </Form.Item>
    </PrintLabelsDialog>
  )
}

export default function LabelsPage(): ReactNode {
  const { t } = useTranslation('labels')
  const state = useListState()
  const [isPrinting, setIsPrinting] = useState(false)
  const commands = useMutation({ mutationFn: () => download('GET papers/command-codes') })
  return (
    <Page
      title={t('labels')}
      subtitle={t('whereToPrint')}
      actions={
        <>
          <Button icon={<QrcodeOutlined aria-hidden />} onClick={() => setIsPrinting(true)}>
            {t('unused')}
          </Button>
          <Button
            icon={<FilePdfOutlined aria-hidden />}
            loading={commands.isPending}
            onClick={() => commands.mutate()}
          >
            {t('papers:command-codes')}
          </Button>
        </>
      }
    >
      <Tabs
        activeKey={state.get('tab') === 'printers' ? 'printers' : 'templates'}
        onChange={(tab) => state.set({ tab })}
        items={[
          { key: 'templates', label: t('templates'), children: <TemplateList /> },
          { key: 'printers', label: t('printers'), children: <PrinterList /> },
        ]}
      />
      {isPrinting && <UnusedLabelsDialog onClose={() => setIsPrinting(false)} />}
    </Page>
  )
}
