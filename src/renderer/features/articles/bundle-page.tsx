import { useSeesMoney } from '@renderer/api/use-billing'
import { ArticleLines } from '@renderer/ui/form/article-lines'
import { DecimalField } from '@renderer/ui/form/decimal-fields'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import {
  CheckField,
  DescriptionField,
  FormSection,
  NameField,
  PictureField,
} from '@renderer/ui/form/common-fields'
import { RecordPage } from '@renderer/ui/form/record-page'

export default function BundlePage(): ReactNode {
  const seesMoney = useSeesMoney()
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
      {seesMoney && (
        <DecimalField
          kind="money"
          name="day_rate_cents"
          label={t('money:article.day_rate_cents')}
          extra={t('money:article.bundleHint')}
          input={{ style: { maxWidth: 200 } }}
        />
      )}
      <FormSection title={t('bundle.contents')}>
        <p className="muted">{t('bundle.contentsHint')}</p>
        <ArticleLines field="articles" addLabel={t('bundle.addLine')} least={1} />
      </FormSection>
    </RecordPage>
  )
}
