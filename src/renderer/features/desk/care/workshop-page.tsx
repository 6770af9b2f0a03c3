import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { placeText } from '@renderer/ui/place-name'
import { QueryState } from '@renderer/ui/query-state'
import { entityText } from '@renderer/ui/stock/gear-text'
import { DeskList } from '../desk-list'
import { CareLayout } from './care-layout'
import { ScanRow } from './scan-row'

export default function WorkshopPage(): ReactNode {
  const { t } = useTranslation('care')
  const query = useApiQuery('GET workshop', { query: { per_page: 200 }, quiet: true })
  return (
    <CareLayout mode="workshop">
      <DeskList label={t('workshop.waiting')} hasHeading>
        <QueryState query={query}>
          {({ data }) => (
            <>
              {data.length === 0 && <p className="desk-empty">{t('workshop.empty')}</p>}
              <ul>
                {data.map(({ id, article, code, amount, packable, findings, inspection_failed }) => (
                  <ScanRow
                    key={id}
                    icon={findings[0]?.photo ?? article.icon}
                    title={entityText({ article, code, amount })}
                    note={[packable && placeText(packable), ...findings.map(({ note }) => note)]
                      .filter(Boolean)
                      .join(' · ')}
                    warning={inspection_failed ? t('inspect.failedTag') : undefined}
                    code={code?.code ?? article.code ?? undefined}
                  />
                ))}
              </ul>
            </>
          )}
        </QueryState>
      </DeskList>
    </CareLayout>
  )
}
