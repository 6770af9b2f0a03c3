/** They keep a scan short when every job takes its article, or that lies on every shelf. */
export const holding = (): string[] => [
  `create index event_articles_holding on event_articles (article_id, is_closed)
    where packed <> returned + sold + written_off + missing`,
  `create index events_waiting on events (status, window_start)`,
  `create index entities_fullest on entities (article_id, amount desc, place) where code is null and condition = 'ok'`,
]
