import type { Words } from '../migration'

export const stations = ({ id, key }: Words): string[] => [
  `create table stations (
    id ${id},
    name text not null,
    hash ${key} not null unique,
    created_at bigint not null,
    last_sign_in_at bigint,
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create table badges (
    user_id bigint primary key references users (id),
    hash ${key} not null unique,
    issued_at bigint not null
  )`,
]
