import type { Words } from '../migration'

export const webhooks = ({ id, key }: Words): string[] => [
  `alter table instance add column listeners text`,
  `create table webhooks (
    id ${id},
    url text not null,
    topics text not null,
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  // These two stay out of backups, so they have no foreign key that a restore would break.
  `create table webhook_secrets (
    webhook_id bigint primary key,
    secret text not null
  )`,
  `create table webhook_deliveries (
    id ${id},
    webhook_id bigint not null,
    message_id text not null,
    topic text not null,
    body text not null,
    attempts integer not null default 0,
    next_attempt_at bigint,
    failure text,
    created_at bigint not null
  )`,
  `create index webhook_deliveries_due on webhook_deliveries (webhook_id, next_attempt_at)`,
]
