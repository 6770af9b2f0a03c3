import { Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { DEFAULT_PRESET } from '@shared/labels/presets'
import { NameField } from '@renderer/ui/form/common-fields'
import { RecordPage } from '@renderer/ui/form/record-page'
import { Designer } from './designer/designer'

export default function TemplatePage(): ReactNode {
  const { t } = useTranslation('labels')
  return (
    <RecordPage
      resource="qr_code_templates"
      listPath="/admin/qr_code_templates"
      addTitle={t('addTemplate')}
      titleOf={(template) => template.name}
      defaults={{ design: DEFAULT_PRESET }}
      toValues={(template) => ({ name: template.name, design: template })}
      toBody={({ name, design }) => ({ ...(design as object), name })}
    >
      <NameField />
      <Form.Item name="design" noStyle>
        <Designer />
      </Form.Item>
    </RecordPage>
  )
}
