import { DownOutlined, RightOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type MouseEvent, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ArticleRef } from '@shared/api/catalog'
import type { Container } from '@shared/api/places'
import type { Entity } from '@shared/api/stock'
import { useApiQuery } from '@renderer/api/use-api'
import { placeOf } from '@renderer/text/place-text'
import { QueryState } from '@renderer/ui/basics/query-state'
import { ArticleLink, PlaceLink } from '@renderer/ui/stock/links'

export function Expander({
  container,
  isOpen,
  onClick,
}: {
  container: Container
  isOpen: boolean
  onClick: (event: MouseEvent<HTMLElement>) => void
}): ReactNode {
  const { t } = useTranslation('stock')
  if (container.piece_count + container.child_count === 0) return <span />
  const icon = isOpen ? <DownOutlined aria-hidden /> : <RightOutlined aria-hidden />
  return (
    <Button
      type="text"
      size="small"
      icon={icon}
      aria-expanded={isOpen}
      aria-label={t('containers.contentsOf', { code: container.code })}
      onClick={onClick}
    />
  )
}

function sumByArticle(entities: Entity[]): { article: ArticleRef; amount: number }[] {
  const sums = new Map<number, { article: ArticleRef; amount: number }>()
  for (const { article, amount } of entities)
    sums.set(article.id, { article, amount: amount + (sums.get(article.id)?.amount ?? 0) })
  return [...sums.values()]
}

function Branch({ container }: { container: Container }): ReactNode {
  const { t } = useTranslation('stock')
  const [isOpen, setIsOpen] = useState(false)
  return (
    <li>
      <div>
        <Expander container={container} isOpen={isOpen} onClick={() => setIsOpen(!isOpen)} />
        <PlaceLink place={placeOf(container)} />
        <span>{container.piece_count}</span>
        <span>{t('roughKilograms', { weight: container.gross_weight })}</span>
      </div>
      {isOpen && <ContainerTree id={container.id} />}
    </li>
  )
}

/** What is in a container: its cases, which open in turn, and then its pieces by article. */
export function ContainerTree({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('stock')
  const query = useApiQuery('GET containers/{id}', { params: { id }, quiet: true })
  return (
    <QueryState query={query}>
      {({ children, article_entities }) => (
        <ul className="container-tree">
          {children.map((child) => (
            <Branch key={child.id} container={child} />
          ))}
          {sumByArticle(article_entities).map(({ article, amount }) => (
            <li key={`article ${article.id}`}>
              <div>
                <span />
                <ArticleLink article={article} size={24} />
                <span>{amount}</span>
                <span className="muted">
                  {article.weight === null ? '–' : t('roughKilograms', { weight: article.weight * amount })}
                </span>
              </div>
            </li>
          ))}
        </ul>
      )}
    </QueryState>
  )
}
