import { DeleteOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import {
  CheckField,
  DescriptionField,
  FormSection,
  NameField,
  PictureField,
} from '@renderer/ui/form/common-fields'
import { AmountInput } from '@renderer/ui/form/number-input'
import { RecordPage } from '@renderer/ui/form/record-page'
import { RemoteSelect } from '@renderer/ui/form/remote-select'

function Contents(): ReactNode {
  const { t } = useTranslation('articles')
  const needed = [{ required: true, message: t('common:form.required') }]
  return (
    <Form.List name="articles">
      {(lines, { add, remove }) => (
        <>
          {lines.map(({ key, name }) => (
            <div key={key} className="form-line">
              <Form.Item name={[name, 'amount']} rules={needed}>
                <AmountInput suffix="×" aria-label={t('bundle.lineAmount', { line: name + 1 })} />
              </Form.Item>
              <Form.Item name={[name, 'article_id']} className="form-line-main" rules={needed}>
                <RemoteSelect
                  route="GET articles"
                  allowClear={false}
                  aria-label={t('bundle.lineArticle', { line: name + 1 })}
                  placeholder={t('common:placeSearch')}
                />
              </Form.Item>
              <Button
                type="text"
                icon={<DeleteOutlined aria-hidden />}
                aria-label={t('bundle.removeLine', { line: name + 1 })}
                disabled={lines.length === 1}
                onClick={() => remove(name)}
              />
            </div>
          ))}
          <Form.Item>
            <Button icon={<PlusOutlined aria-hidden />} onClick={() => add({ amount: 1 })}>
              {t('bundle.addLine')}
            </Button>
          </Form.Item>
        </>
      )}
    </Form.List>
  )
}

export default function BundlePage(): ReactNode {
  const { t } = useTranslation('articles')
  return (
    <RecordPage
      resource="collections"
      listPath="/admin/collections"
      addTitle={t('bundle.add')}
      titleOf={({ name }) => name}
      defaults={{ articles: [{ amount: 1 }] }}
    >
      <NameField />
      <DescriptionField />
      <PictureField name="icon" label={t('common:picture')} />
      <CheckField name="hidden" label={t('hidden')} hint={t('hiddenHint')} />
      <FormSection title={t('bundle.contents')}>
        <p className="muted">{t('bundle.contentsHint')}</p>
        <Contents />
      </FormSection>
    </RecordPage>
  )
}
