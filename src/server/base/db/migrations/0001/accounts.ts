import type { Words } from '../migration'

export const accounts = ({ id, key }: Words): string[] => [
  `create table customers (
    id ${id},
    name text not null,
    unique_id text,
    address text not null default '',
    contact text not null default '',
    support text not null default '',
    event_types text not null default '[]',
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create unique index customers_unique_id on customers (unique_id)`,
  `create table users (
    id ${id},
    email text not null,
    email_key ${key} not null unique,
    firstname text not null,
    lastname text not null,
    role text not null,
    customer_id bigint references customers (id),
    password_hash text,
    avatar text,
    is_verified integer not null default 0,
    is_locked integer not null default 0,
    wants_tutorial integer not null default 0,
    last_login bigint,
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create table tokens (
    hash ${key} primary key,
    user_id bigint not null references users (id),
    impersonator_id bigint references users (id),
    role_cap text,
    station_id bigint,
    predecessor_hash text,
    issued_at bigint not null
  )`,
  `create index tokens_user on tokens (user_id)`,
  `create table api_keys (
    id ${id},
    name text not null,
    role text not null,
    hash ${key} not null unique,
    created_at bigint not null,
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
]
