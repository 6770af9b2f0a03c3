import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Article } from '@shared/api/catalog'
import { useApiQuery } from '@renderer/api/use-api'

const NAMED_BUNDLES = 5

/** What archiving an article does to its stock and its bundles. */
export function ArchiveWarning({ article }: { article: Article }): ReactNode {
  const { t } = useTranslation('articles')
  const bundles = useApiQuery('GET collections', {
    query: { article_id: article.id, per_page: NAMED_BUNDLES },
  }).data
  const [pieces, count] = [article.stock?.total ?? 0, bundles?.meta.total ?? 0]
  const names = bundles?.data.map(({ name }) => name).join(', ') + (count > NAMED_BUNDLES ? ' …' : '')
  const warnings = [
    pieces > 0 && t('archive.stock', { count: pieces }),
    count > 0 && t('archive.bundles', { count, names }),
  ]
  const title = warnings.filter(Boolean).join(' ')
  return title && <Alert type="warning" title={title} style={{ maxWidth: 340, marginBottom: 8 }} />
}
