import './supply.css'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSeesMoney } from '@renderer/api/use-billing'
import { ArticleLines } from '@renderer/ui/form/article-lines'
import { DecimalField } from '@renderer/ui/form/decimal-fields'

/** The form's list `lines`: amounts of articles. */
export function LineFields({ hasCost = false }: { hasCost?: boolean }): ReactNode {
  const { t } = useTranslation('supply')
  const seesMoney = useSeesMoney()
  const costOf = (index: number): ReactNode => (
    <DecimalField
      kind="money"
      name={[index, 'cost_cents']}
      className="hire-cost"
      input={{ placeholder: t('cost'), 'aria-label': t('costOfLine', { line: index + 1 }) }}
    />
  )
  return (
    <ArticleLines
      field="lines"
      addLabel={t('articles:bundle.addLine')}
      least={1}
      className="hire-line"
      more={hasCost && seesMoney ? costOf : undefined}
    />
  )
}
