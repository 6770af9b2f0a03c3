import type { Words } from '../migration'

export const catalog = ({ id, key, clustered }: Words): string[] => [
  `create table article_groups (
    id ${id},
    name text not null,
    description text not null default '',
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create table articles (
    id ${id},
    name text not null,
    description text not null default '',
    icon text,
    code text not null,
    ean text,
    length double precision,
    width double precision,
    height double precision,
    weight double precision,
    packaging_length double precision,
    packaging_width double precision,
    packaging_height double precision,
    packaging_weight double precision,
    hidden integer not null default 0,
    sellable integer not null default 0,
    article_group_id bigint references article_groups (id),
    inspection_months integer,
    preferred_shelf_ids text not null default '[]',
    default_container_ids text not null default '[]',
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create index articles_by_name on articles (archived_at, search)`,
  `create index articles_search on articles (search)`,
  `create index articles_group on articles (article_group_id)`,
  `create table article_tags (
    article_id bigint not null references articles (id),
    tag ${key} not null,
    primary key (article_id, tag)
  ) ${clustered}`,
  `create index article_tags_tag on article_tags (tag)`,
  `create table article_customers (
    article_id bigint not null references articles (id),
    customer_id bigint not null references customers (id),
    primary key (article_id, customer_id)
  ) ${clustered}`,
  `create table collections (
    id ${id},
    name text not null,
    description text not null default '',
    icon text,
    hidden integer not null default 0,
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create table collection_articles (
    collection_id bigint not null references collections (id),
    article_id bigint not null references articles (id),
    amount integer not null check (amount > 0),
    primary key (collection_id, article_id)
  ) ${clustered}`,
]
