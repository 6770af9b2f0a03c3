import type { Words } from '../migration'

export const administration = ({ id, key, bytes }: Words): string[] => [
  `create table uploads (name ${key} primary key, created_at bigint not null, bytes ${bytes} not null)`,
  `create table account_links (
    hash ${key} primary key,
    user_id bigint not null references users (id),
    purpose text not null,
    expires_at bigint not null
  )`,
  `create table attempts (key ${key} primary key, count integer not null, expires_at bigint not null)`,
  `create index attempts_expiry on attempts (expires_at)`,
  `create table mails (
    id ${id},
    recipient text not null,
    subject text not null,
    body text not null,
    link_user_id bigint references users (id),
    link_purpose text,
    attempts integer not null default 0,
    next_attempt_at bigint,
    last_error text,
    created_at bigint not null
  )`,
]
