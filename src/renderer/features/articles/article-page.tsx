import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { FurtherCodes } from '@renderer/ui/form/further-codes'
import { RecordPage } from '@renderer/ui/form/record-page'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { LedgerList } from '@renderer/ui/stock/ledger-list'
import { ArticleFields } from './article-fields'
import { ArticleStock } from './article-stock'
import { SupplyFields } from './supply-fields'

export default function ArticlePage(): ReactNode {
  const { t } = useTranslation('articles')
  return (
    <RecordPage
      resource="articles"
      listPath="/admin/articles"
      addTitle={t('add')}
      titleOf={({ name }) => name}
      addedPath={({ id }) => `/admin/articles/edit/${id}?tab=stock`}
      moreFields={({ id }) => <FurtherCodes owner={{ article_id: id }} />}
      around={(form, article) => (
        <PageTabs
          items={[
            { key: 'details', label: t('common:details'), children: form },
            { key: 'stock', label: t('stock:title'), children: <ArticleStock article={article} /> },
            {
              key: 'history',
              label: t('ledger:title'),
              children: <LedgerList query={{ article_id: article.id }} />,
            },
          ]}
        />
      )}
    >
      <ArticleFields />
      <SupplyFields />
    </RecordPage>
  )
}
