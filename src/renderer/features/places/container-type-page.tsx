import { Form, Radio } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { CheckField, DescriptionField, NameField, PictureField } from '@renderer/ui/form/common-fields'
import { MeasureInput } from '@renderer/ui/form/number-input'
import { RecordPage } from '@renderer/ui/form/record-page'

function CaseFields(): ReactNode {
  const { t } = useTranslation('places')
  if (Form.useWatch<boolean>('is_shelf') !== false) return null
  return (
    <div className="form-grid">
      <Form.Item name="weight" label={t('type.weight')}>
        <MeasureInput unit="kg" />
      </Form.Item>
      <div>
        <CheckField name="packable_to_events" label={t('type.toEvents')} />
        <CheckField name="packable_to_users" label={t('type.toUsers')} />
      </div>
    </div>
  )
}

export default function ContainerTypePage(): ReactNode {
  const { t } = useTranslation('places')
  return (
    <RecordPage
      resource="containertypes"
      listPath="/admin/containertypes"
      addTitle={t('type.add')}
      titleOf={({ name }) => name}
      defaults={{ is_shelf: false, packable_to_events: true, packable_to_users: true }}
    >
      <NameField />
      <DescriptionField />
      <PictureField name="icon" label={t('common:picture')} />
      <Form.Item name="is_shelf" label={t('type.kind')}>
        <Radio.Group
          vertical
          options={[
            { value: false, label: t('type.caseHint') },
            { value: true, label: t('type.shelfHint') },
          ]}
        />
      </Form.Item>
      <CaseFields />
    </RecordPage>
  )
}
