import { FileExcelOutlined } from '@ant-design/icons'
import { Alert, Segmented, Upload } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { IMPORT_KINDS, IMPORT_LIMITS } from '@shared/imports/fields'
import { errorText } from '@renderer/api/transport/api-error'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { ImportReview } from './import-review'
import './imports.css'

const LIMITS = { megabytes: IMPORT_LIMITS.fileBytes / 1024 / 1024, rows: IMPORT_LIMITS.rows }

export default function ImportPage(): ReactNode {
  const { t } = useTranslation('imports')
  const state = useListState()
  const kind = IMPORT_KINDS.find((it) => it === state.get('kind')) ?? 'articles'
  const [file, setFile] = useState<File>()
  const [refusal, setRefusal] = useState<string>()

  async function choose(chosen: File): Promise<void> {
    if (chosen.size > IMPORT_LIMITS.fileBytes)
      return setRefusal(t('tooLarge', { name: chosen.name, ...LIMITS }))
    try {
      // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
      setFile(new File([await chosen.arrayBuffer()], chosen.name))
      setRefusal(undefined)
    } catch (error) {
      setRefusal(errorText(error))
    }
  }

  if (file) {
    return (
      <Page title={t(`title.${kind}`)} subtitle={file.name}>
        <ImportReview kind={kind} file={file} onRestart={() => setFile(undefined)} />
      </Page>
    )
  }
  return (
    <Page title={t('import')} subtitle={t('intro')}>
      <div className="panel stack import-start">
        <Segmented
          aria-label={t('whatKind')}
          value={kind}
          options={IMPORT_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
          onChange={(value) => state.set({ kind: value })}
        />
        <Upload.Dragger
          accept=".csv,.tsv,.txt,.xlsx,.xls"
          showUploadList={false}
          beforeUpload={(chosen) => {
            void choose(chosen)
            return Upload.LIST_IGNORE
          }}
        >
          <p className="ant-upload-drag-icon">
            <FileExcelOutlined aria-hidden />
          </p>
          <p className="ant-upload-text">{t('drop')}</p>
          <p className="muted">{t('formats', LIMITS)}</p>
        </Upload.Dragger>
        {refusal && <Alert type="error" showIcon title={refusal} />}
        <span className="muted">{t(`hint.${kind}`)}</span>
      </div>
    </Page>
  )
}
