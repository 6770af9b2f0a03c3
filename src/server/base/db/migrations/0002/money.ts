import type { Words } from '../migration'

export const money = ({ id, key }: Words): string[] => [
  `alter table users add column sees_money integer not null default 0`,
  `create table article_prices (
    article_id bigint primary key references articles (id),
    day_rate_cents bigint,
    sale_price_cents bigint,
    replacement_cents bigint,
    purchase_cents bigint,
    purchased_on text
  )`,
  `alter table collections add column day_rate_cents bigint`,
  `create table services (
    id ${id},
    name text not null,
    unit_cents bigint not null,
    search ${key} not null,
    version integer not null default 1,
    archived_at bigint
  )`,
  `create table customer_billing (
    customer_id bigint primary key references customers (id),
    discount integer not null,
    address text,
    vat_id text not null,
    tax_case text not null,
    is_private integer not null,
    buyer_reference text not null,
    billing_email text not null
  )`,
  `create table event_terms (
    event_id bigint primary key references events (id),
    factor integer,
    factor_table text,
    tax_case text,
    quote_until text,
    order_number text not null,
    deposit_cents bigint,
    exempt_reason text not null,
    shows_pictures integer not null,
    needs_no_invoice integer not null
  )`,
  `create table settlement_decisions (
    event_id bigint not null references events (id),
    key ${key} not null,
    decision text not null,
    unit_cents bigint,
    reason text not null,
    primary key (event_id, key)
  )`,
  `alter table event_lines add column unit_cents bigint`,
  `alter table event_lines add column discount integer`,
  `alter table event_lines add column tax_rate integer`,
  `alter table event_lines add column is_sale integer not null default 0`,
  `update event_lines set is_sale = 1 where article_id in (select id from articles where sellable = 1)`,
  ...[
    'currency text',
    'net_cents bigint',
    'tax_cents bigint',
    'due_on text',
    'paid_on text',
    'accepted_at bigint',
    'reminded_at bigint',
  ].map((column) => `alter table documents add column ${column}`),
  `create index documents_subject on documents (subject_id) where subject_id is not null`,
]
