import { PriceFields } from './price-fields'
import { Checkbox, Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { ArticleLines } from '@renderer/ui/form/article-lines'
import {
  CheckField,
  CodeField,
  DescriptionField,
  FormSection,
  NameField,
  PictureField,
  WordsField,
} from '@renderer/ui/form/common-fields'
import { AmountInput, MeasureInput } from '@renderer/ui/form/number-input'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { ContainerSelect } from './container-select'

const MEASURES = { length: 'cm', width: 'cm', height: 'cm', weight: 'kg' } as const

function Measures({ prefix }: { prefix: '' | 'packaging_' }): ReactNode {
  const { t } = useTranslation('articles')
  return (
    <div className="form-grid">
      {Object.entries(MEASURES).map(([name, unit]) => (
        <Form.Item key={name} name={prefix + name} label={t(`measure.${prefix}${name}`)}>
          <MeasureInput unit={unit} />
        </Form.Item>
      ))}
    </div>
  )
}

export function ArticleFields(): ReactNode {
  const { t } = useTranslation('articles')
  const tags = useApiQuery('GET tags').data?.data
  return (
    <>
      <NameField />
      <div className="form-grid">
        <CodeField name="code" label={t('stock:inventoryNumber')} hint={t('common:generatedCode')} />
        <CodeField name="ean" label={t('stock:ean')} />
        <Form.Item name="article_group_id" label={t('stock:group')}>
          <RemoteSelect route="GET articlegroups" />
        </Form.Item>
      </div>
      <DescriptionField />
      <div className="form-grid">
        <WordsField name="tags" label={t('stock:tags')} suggestions={tags} />
        <PictureField name="icon" label={t('common:picture')} />
      </div>
      <PriceFields />
      <FormSection title={t('measure.title')}>
        <Measures prefix="" />
        <Measures prefix="packaging_" />
      </FormSection>
      <FormSection title={t('booking')}>
        <div className="form-grid">
          <CheckField name="hidden" label={t('hidden')} hint={t('hiddenHint')} />
          <CheckField name="sellable" label={t('sellable')} hint={t('sellableHint')} />
        </div>
        <Form.Item name="customer_ids" label={t('customers')}>
          <RemoteSelect route="GET customers" mode="multiple" placeholder={t('allCustomers')} />
        </Form.Item>
      </FormSection>
      <FormSection title={t('accessories.title')}>
        <p className="muted">{t('accessories.hint')}</p>
        <ArticleLines
          field="accessories"
          addLabel={t('accessories.add')}
          least={0}
          more={(index) => (
            <Form.Item name={[index, 'is_optional']} valuePropName="checked">
              <Checkbox>{t('accessories.optional')}</Checkbox>
            </Form.Item>
          )}
        />
      </FormSection>
      <FormSection title={t('care:inspect.section')}>
        <div className="form-grid">
          <Form.Item
            name="inspection_months"
            label={t('care:inspect.interval')}
            extra={t('care:inspect.intervalHint')}
          >
            <AmountInput style={{ maxWidth: 190 }} />
          </Form.Item>
        </div>
      </FormSection>
      <FormSection title={t('storage')}>
        <div className="form-grid">
          <Form.Item name="preferred_shelf_ids" label={t('shelves')} extra={t('shelvesHint')}>
            <ContainerSelect isShelf mode="multiple" />
          </Form.Item>
          <Form.Item name="default_container_ids" label={t('cases')} extra={t('casesHint')}>
            <ContainerSelect isShelf={false} mode="multiple" />
          </Form.Item>
        </div>
      </FormSection>
    </>
  )
}
