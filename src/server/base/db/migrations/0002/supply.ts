import type { Words } from '../migration'

export const supply = ({ id, key, clustered }: Words): string[] => [
  `alter table warehouses add column is_main integer not null default 0`,
  `alter table customers add column warehouse_id bigint references warehouses (id)`,
  `alter table events add column warehouse_id bigint references warehouses (id)`,
  `alter table events add column to_warehouse_id bigint references warehouses (id)`,
  `create index events_transfers on events (window_end) where to_warehouse_id is not null`,

  `create table suppliers (
    id ${id},
    name text not null,
    contact text not null default '',
    email text,
    phone text not null default '',
    address text not null default '',
    notes text not null default '',
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create table subhires (
    id ${id},
    supplier_id bigint not null references suppliers (id),
    warehouse_id bigint not null references warehouses (id),
    event_id bigint references events (id),
    status text not null,
    start_at bigint not null,
    end_at bigint not null,
    notes text not null default '',
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create index subhires_status on subhires (status)`,
  `create index subhires_event on subhires (event_id) where event_id is not null`,
  `create table subhire_lines (
    subhire_id bigint not null references subhires (id),
    article_id bigint not null references articles (id),
    amount integer not null,
    cost_cents bigint,
    received integer not null default 0,
    returned integer not null default 0,
    lacking integer not null default 0,
    received_at bigint,
    is_open integer not null default 1,
    primary key (subhire_id, article_id),
    check (returned >= 0 and received >= returned + lacking)
  ) ${clustered}`,
  `create index subhire_lines_article on subhire_lines (article_id, is_open)`,
  `alter table moves add column subhire_id bigint`,
  `alter table entities add column subhire_id bigint references subhires (id)`,
  `create index entities_hired on entities (subhire_id) where subhire_id is not null`,

  `alter table articles add column supplier_id bigint references suppliers (id)`,
  `create table article_minimums (
    article_id bigint not null references articles (id),
    warehouse_id bigint not null references warehouses (id),
    amount integer not null,
    primary key (article_id, warehouse_id)
  ) ${clustered}`,
  `alter table findings add column repairer text`,
  `alter table findings add column expected_on text`,
]
