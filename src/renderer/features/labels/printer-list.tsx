import { EditOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form, Input, InputNumber, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { LabelPrinter } from '@shared/api/labels'
import { RESOLUTIONS } from '@shared/label-options'
import { useSaveRecord } from '@renderer/api/resources'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { NameField } from '@renderer/ui/form/common-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { required } from '@renderer/ui/form/rules'
import { RecordList } from '@renderer/ui/list/record-list'
import { useLabelChoices } from '@renderer/ui/printing/label-choices'
import { PrintLabelsDialog } from '@renderer/ui/printing/print-labels-dialog'
import { DeleteButton } from './delete-button'

const NEW_PRINTER = { port: 9100, dpi: 203 } as const

function PrinterDialog({
  printer,
  onClose,
}: {
  printer: Partial<LabelPrinter>
  onClose: () => void
}): ReactNode {
  const { t } = useTranslation('labels')
  const saveRecord = useSaveRecord()
  return (
    <DialogForm<object>
      title={printer.name ?? t('addPrinter')}
      initialValues={printer}
      onClose={onClose}
      onSubmit={(values) => saveRecord('label_printers', printer.id, { ...values, version: printer.version })}
    >
      <NameField />
      <Form.Item name="host" label={t('host')} extra={t('hostHint')} rules={required}>
        <Input />
      </Form.Item>
      <div className="form-grid">
        <Form.Item name="port" label={t('port')} rules={required}>
          <InputNumber min={1} max={65_535} precision={0} />
        </Form.Item>
        <Form.Item name="dpi" label={t('resolution')}>
          <Select options={RESOLUTIONS.map((dpi) => ({ value: dpi, label: t('dpi', { dpi }) }))} />
        </Form.Item>
      </div>
    </DialogForm>
  )
}

export function PrinterList(): ReactNode {
  const { t } = useTranslation('labels')
  const [edited, setEdited] = useState<Partial<LabelPrinter>>()
  const [tested, setTested] = useState<LabelPrinter>()

  function test(printer: LabelPrinter): void {
    useLabelChoices.setState({ output: printer.id })
    setTested(printer)
  }

  return (
    <>
      <RecordList
        route="GET label_printers"
        urlPrefix="printer_"
        empty={t('noPrinters')}
        toolbar={
          <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEdited(NEW_PRINTER)}>
            {t('addPrinter')}
          </Button>
        }
        rowActions={(printer) => (
          <>
            <Button size="small" onClick={() => test(printer)}>
              {t('testPrint')}
            </Button>
            <DeleteButton resource="label_printers" record={printer} />
            <IconButton Icon={EditOutlined} label={t('common:edit')} onClick={() => setEdited(printer)} />
          </>
        )}
        columns={[
          { title: t('common:name'), sort: 'name', render: (printer) => printer.name },
          { title: t('host'), render: ({ host, port }) => `${host}:${port}` },
          { title: t('resolution'), render: ({ dpi }) => t('dpi', { dpi }) },
        ]}
      />
      {edited && <PrinterDialog printer={edited} onClose={() => setEdited(undefined)} />}
      {tested && (
        <PrintLabelsDialog
          subjects={{ texts: [{ code: 'TEST', name: tested.name, detail: t('testPrint') }] }}
          onClose={() => setTested(undefined)}
        />
      )}
    </>
  )
}
