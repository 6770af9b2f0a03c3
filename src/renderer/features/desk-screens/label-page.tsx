import { Steps } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { sum } from '@shared/iterables'
import { holderOf, isAway } from '@shared/stock-view/place-tree'
import { nameOf } from '@renderer/desk/core/wording'
import { useDesk } from '@renderer/desk/use-desk'
import { useStock } from '@renderer/station/use-station'
import { DeskLayout } from './frame/desk-layout'

function Progress(): ReactNode {
  const { t } = useTranslation('desk')
  const stock = useStock()
  const [from, articleId] = [useDesk((desk) => desk.from), useDesk((desk) => desk.articleId)]
  const shelf = from && stock?.places.get(from)
  const article = stock?.articles.get(articleId ?? 0)
  const lots = article?.lots.filter(({ place }) =>
    from ? place === from : stock && !isAway(holderOf(stock.places, place)),
  )
  return (
    <Steps
      className="label-steps"
      orientation="vertical"
      current={article ? 2 : shelf ? 1 : 0}
      items={[
        { title: t('label.shelf'), content: shelf ? nameOf(shelf) : t('label.shelfHint') },
        { title: t('label.article'), content: article?.name ?? t('label.articleHint') },
        {
          title: t('label.labels'),
          content: lots ? t('label.left', { count: sum(lots, (lot) => lot.amount) }) : t('label.labelsHint'),
        },
      ]}
    />
  )
}

export default function LabelPage(): ReactNode {
  const { t } = useTranslation('desk')
  return (
    <DeskLayout title={t('mode.label')} subtitle={t('label.subtitle')}>
      <Progress />
    </DeskLayout>
  )
}
