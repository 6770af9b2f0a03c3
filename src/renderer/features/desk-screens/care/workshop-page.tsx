import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { askAboutBlocked } from '@renderer/desk/care/workshop'
import { atDesk } from '@renderer/desk/use-desk'
import { placeText } from '@renderer/text/place-text'
import { QueryState } from '@renderer/ui/basics/query-state'
import { entityText } from '@renderer/ui/stock/gear-text'
import { DeskList } from '../frame/desk-list'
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
                {data.map((gear) => (
                  <ScanRow
                    key={gear.id}
                    icon={gear.findings[0]?.photo ?? gear.article.icon}
                    title={entityText(gear)}
                    note={[
                      gear.packable && placeText(gear.packable),
                      ...gear.findings.map(({ note }) => note),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                    warning={gear.inspection_failed ? t('inspect.failedTag') : undefined}
                    onChoose={() => atDesk((desk) => askAboutBlocked(desk, gear))}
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
