import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { groupBy, sum } from '@shared/iterables'
import type { Content } from '@shared/stock-view/stock-view'
import type { PlaceKey } from '@shared/stock/places'
import { nameOf } from '@renderer/desk/core/wording'
import { useDesk } from '@renderer/desk/use-desk'
import type { Replica } from '@renderer/station/replica'
import { LineRow } from './frame/line-row'

/** A whole warehouse may be the target, and nobody reads that far. */
const MAX_ROWS = 300
const SHOWN_CODES = 6

export function weightOf(stock: Replica, contents: Content[]): number {
  return sum(contents, ({ article_id, amount }) => (stock.articles.get(article_id)?.weight ?? 0) * amount)
}

/** What is in a place: the loose gear first, then case by case. */
export function PlaceContents({
  stock,
  place,
  contents,
}: {
  stock: Replica
  place: PlaceKey
  contents: Content[]
}): ReactNode {
  const { t } = useTranslation('desk')
  const current = useDesk(({ notice }) => notice?.articleId)
  const all = [...groupBy(contents, (content) => `${content.place} ${content.article_id}`).values()] as [
    Content,
    ...Content[],
  ][]
  const lines = all
    .sort(([a], [b]) => Number(b.place === place) - Number(a.place === place))
    .slice(0, MAX_ROWS)
  return (
    <>
      {[...groupBy(lines, ([first]) => first.place)].map(([key, inside]) => {
        const box = stock.places.get(key)
        return (
          <section key={key}>
            <h2>{key === place || !box ? t('contents.loose') : nameOf(box)}</h2>
            <ul>
              {inside.map((same) => {
                const article = stock.articles.get(same[0].article_id)
                const codes = same.flatMap(({ entity_id }) => stock.pieces.get(entity_id ?? 0)?.code ?? [])
                return (
                  <LineRow
                    key={same[0].article_id}
                    name={article?.name ?? ''}
                    code={
                      codes.slice(0, SHOWN_CODES).join(', ') + (codes.length > SHOWN_CODES ? ' …' : '') ||
                      (article?.code ?? '')
                    }
                    icon={article?.icon ?? null}
                    done={sum(same, (content) => content.amount)}
                    isCurrent={key === place && article?.id === current}
                  />
                )
              })}
            </ul>
          </section>
        )
      })}
      {all.length > MAX_ROWS && <p className="desk-empty">{t('more', { count: all.length - MAX_ROWS })}</p>}
    </>
  )
}
