export const holding = (): string[] => [
  `create index event_articles_holding on event_articles (article_id, is_closed)
    where packed <> returned + sold + written_off + missing`,
]
