import type { Words } from '../migration'

export const system = ({ key, clustered }: Words): string[] => [
  `create table instance (
    id integer primary key check (id = 1),
    instance_id text not null,
    epoch bigint not null,
    revision bigint not null
  )`,
  `create table revisions (revision bigint primary key, changes text not null) ${clustered}`,
  `create table settings (key ${key} primary key, value text not null)`,
  `create table idempotency_keys (
    key ${key} primary key,
    request_hash text not null,
    answer text not null,
    created_at bigint not null
  )`,
  `create index idempotency_keys_age on idempotency_keys (created_at)`,
]
