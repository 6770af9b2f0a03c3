import type { Words } from '../migration'

export const printing = ({ id, key }: Words): string[] => [
  `create table label_templates (
    id ${id},
    name text not null,
    width double precision not null,
    height double precision not null,
    dpi integer not null,
    sheet text not null,
    elements text not null,
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create table label_printers (
    id ${id},
    name text not null,
    host text not null,
    port integer not null,
    dpi integer not null,
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create table delivery_notes (
    event_id bigint primary key references events (id) on delete cascade,
    shipment text not null
  )`,
]
