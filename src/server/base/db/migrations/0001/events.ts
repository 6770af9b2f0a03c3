import type { Words } from '../migration'

export const events = ({ id, key, clustered }: Words): string[] => [
  `create table events (
    id ${id},
    name text not null,
    customer_id bigint references customers (id),
    created_by_id bigint references users (id),
    event_type text not null default '',
    address text not null default '',
    notes text not null default '',
    status text not null,
    status_reason text not null default '',
    shipment_to_start_at bigint,
    assembling_start_at bigint,
    start_at bigint not null,
    end_at bigint not null,
    dismantling_end_at bigint,
    shipment_from_end_at bigint,
    window_start bigint not null,
    window_end bigint not null,
    departed_at bigint,
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create index events_start on events (archived_at, start_at)`,
  `create index events_status on events (status, window_end)`,
  `create index events_customer on events (customer_id, start_at)`,
  `create table cart_lines (
    id ${id},
    event_id bigint not null references events (id),
    article_id bigint references articles (id),
    collection_id bigint references collections (id),
    amount integer not null check (amount > 0),
    parts text not null
  )`,
  `create index cart_lines_event on cart_lines (event_id)`,
  `create table event_articles (
    event_id bigint not null references events (id),
    article_id bigint not null references articles (id),
    booked integer not null default 0,
    packed integer not null default 0,
    returned integer not null default 0,
    sold integer not null default 0,
    written_off integer not null default 0,
    missing integer not null default 0,
    reserved_revision bigint not null default 0,
    is_closed integer not null default 0,
    primary key (event_id, article_id)
  ) ${clustered}`,
  `create index event_articles_article on event_articles (article_id, is_closed)`,
  `create table event_history (
    id ${id},
    event_id bigint not null references events (id),
    kind text not null,
    detail text not null,
    user_id bigint,
    created_at bigint not null
  )`,
  `create index event_history_event on event_history (event_id)`,
  `create table calendar_feeds (
    hash text primary key,
    user_id bigint not null unique references users (id),
    language text not null,
    created_at bigint not null
  )`,
]
