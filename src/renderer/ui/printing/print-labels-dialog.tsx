import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Form, InputNumber, Modal, Select } from 'antd'
import { useId, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { LabelSubjects } from '@shared/api/labels'
import { LABEL_LIMITS } from '@shared/label-options'
import { A4 } from '@shared/labels/geometry'
import { DEFAULT_PRESET, LABEL_PRESETS } from '@shared/labels/presets'
import { rollOf } from '@shared/labels/rolls'
import { LIMITS } from '@shared/limits'
import { api, fetchFile } from '@renderer/api/api'
import { errorText } from '@renderer/api/transport/api-error'
import { useApiQuery } from '@renderer/api/use-api'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { toast } from '@renderer/shell/toast'
import { useLabelChoices } from './label-choices'
import { LabelPicture } from './label-picture'
import { SheetPosition } from './sheet-position'

const PREVIEW_PIXELS = { width: 340, height: 190 }

interface PrintLabelsDialogProps {
  /** Such as `{ container_ids: [3] }`, or `{ texts: [{ code, name }] }` for a badge. */
  subjects: LabelSubjects
  onClose: () => void
  /** `Form.Item`s with which the caller narrows the subjects. */
  children?: ReactNode
}

/** Open for as long as it is mounted. */
export function PrintLabelsDialog({ subjects, onClose, children }: PrintLabelsDialogProps): ReactNode {
  const { t } = useTranslation('labels')
  const id = useId()
  const choices = useLabelChoices()
  const stationPrinter = useStationSettings(({ printer }) => platform.isDesktop && printer)
  const [copies, setCopies] = useState(1)
  const [firstPosition, setFirstPosition] = useState(1)
  const everything = { query: { per_page: LIMITS.perPage } }
  const templates = useApiQuery('GET qr_code_templates', everything)
  const printers = useApiQuery('GET label_printers', everything)

  const own = templates.data?.data.map((design) => ({ value: design.id, label: design.name, design })) ?? []
  const readyMade = LABEL_PRESETS.map((design) => ({ value: design.name, label: design.name, design }))
  const template = [...own, ...readyMade].find(({ value }) => value === choices.template) ?? own[0]
  const design = template?.design ?? DEFAULT_PRESET
  const outputs = [
    ...(stationPrinter ? [{ value: 'station' as const, label: stationPrinter }] : []),
    { value: 'file' as const, label: t('asFile') },
    ...(printers.data?.data.map(({ id, name }) => ({ value: id, label: name })) ?? []),
  ]
  const output = (outputs.find(({ value }) => value === choices.output) ?? outputs[0])?.value
  const printerId = typeof output === 'number' ? output : undefined

  const order = { ...subjects, design, copies }
  const preview = useApiQuery('POST labels/preview', {
    body: { ...order, printer_id: printerId },
    enabled: !templates.isPending && !printers.isPending,
    keepPrevious: true,
    quiet: true,
  })
  const print = useMutation({
    async mutationFn() {
      if (printerId) {
        await api('POST labels/zpl', { body: { ...order, printer_id: printerId }, quiet: true, timeout: 0 })
        return toast.success(t('sent'))
      }
      const turned = output === 'station' && !design.sheet && Boolean(rollOf(design)?.isTurned)
      const file = await fetchFile('POST labels/pdf', {
        body: { ...order, first_position: firstPosition, turned },
        quiet: true,
      })
      if (output === 'file') return platform.saveFile(file.name, file)
      const page = design.sheet ? A4 : design
      const outcome = await platform.printPdf(file, {
        widthMm: turned ? page.height : page.width,
        heightMm: turned ? page.width : page.height,
        name: file.name,
      })
      if (outcome === 'printed') toast.success(t('sent'))
    },
    onSuccess: onClose,
  })

  const failure = print.error ?? preview.error
  const problem = failure ? errorText(failure) : preview.data?.problem
  const previewWidth = Math.min(PREVIEW_PIXELS.width, (PREVIEW_PIXELS.height * design.width) / design.height)
  return (
    <Modal open title={t('print')} width={560} style={{ top: 24 }} footer={null} onCancel={onClose}>
      <Form layout="vertical" onFinish={() => print.mutate()}>
        {children}
        <Form.Item label={t('template')} htmlFor={`${id}template`}>
          <Select<string | number>
            id={`${id}template`}
            showSearch={{ optionFilterProp: 'label' }}
            loading={templates.isPending}
            value={template?.value ?? DEFAULT_PRESET.name}
            options={[
              { label: t('ownTemplates'), options: own },
              { label: t('readyMade'), options: readyMade },
            ].filter((group) => group.options.length > 0)}
            onChange={(value) => {
              useLabelChoices.setState({ template: value })
              setFirstPosition(1)
              print.reset()
            }}
          />
        </Form.Item>
        <div className="form-grid">
          <Form.Item label={t('output')} htmlFor={`${id}output`}>
            <Select
              id={`${id}output`}
              value={output}
              options={outputs}
              onChange={(value) => useLabelChoices.setState({ output: value })}
            />
          </Form.Item>
          <Form.Item label={t('copies')} htmlFor={`${id}copies`}>
            <InputNumber
              id={`${id}copies`}
              min={1}
              max={LABEL_LIMITS.perJob}
              precision={0}
              value={copies}
              onChange={(value) => setCopies(value ?? 1)}
            />
          </Form.Item>
        </div>
        <div className="stack">
          {problem && <Alert type="error" showIcon title={problem} />}
          {preview.data?.notice && <Alert type="warning" showIcon title={preview.data.notice} />}
          <div className="label-sheet-and-preview">
            {design.sheet && !printerId && (
              <Form.Item label={t('firstFree')} extra={t('actualSize')}>
                <SheetPosition sheet={design.sheet} value={firstPosition} onChange={setFirstPosition} />
              </Form.Item>
            )}
            <div className="label-table" aria-busy={preview.isFetching}>
              <div style={{ width: previewWidth, maxWidth: '100%' }}>
                <LabelPicture width={design.width} height={design.height} marks={preview.data?.marks ?? []} />
              </div>
            </div>
          </div>
          <div className="row dialog-footer">
            <span className="muted">{preview.data && t('count', { count: preview.data.count })}</span>
            <Button className="push-right" onClick={onClose}>
              {t('common:cancel')}
            </Button>
            <Button
              type="primary"
              htmlType="submit"
              disabled={!preview.data || Boolean(preview.data.problem)}
              loading={print.isPending}
            >
              {t(output === 'file' ? 'savePdf' : 'printNow')}
            </Button>
          </div>
        </div>
      </Form>
    </Modal>
  )
}
