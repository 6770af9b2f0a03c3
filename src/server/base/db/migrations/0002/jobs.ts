import type { Words } from '../migration'

export const jobs = ({ id, bytes }: Words): string[] => [
  `alter table events add column responsible_id bigint references users (id)`,
  `alter table events add column contact_name text not null default ''`,
  `alter table events add column contact_phone text not null default ''`,
  `alter table events add column internal_notes text not null default ''`,
  `alter table users add column is_desk_only integer not null default 0`,
  `create table assignments (
    id ${id},
    event_id bigint not null references events (id),
    user_id bigint not null references users (id),
    role text not null,
    start_at bigint,
    end_at bigint
  )`,
  `create index assignments_event on assignments (event_id)`,
  `create index assignments_user on assignments (user_id)`,
  `create table attachments (
    id ${id},
    event_id bigint not null references events (id),
    name text not null,
    size integer not null,
    file text not null,
    is_internal integer not null,
    created_at bigint not null
  )`,
  `create index attachments_event on attachments (event_id)`,
  `create table attachment_parts (
    file text not null,
    position integer not null,
    bytes ${bytes} not null,
    primary key (file, position)
  )`,
]
