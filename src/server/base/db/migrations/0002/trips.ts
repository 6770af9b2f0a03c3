import type { Words } from '../migration'

export const trips = ({ id, key }: Words): string[] => [
  `create table vehicles (
    id ${id},
    name text not null,
    plate text not null default '',
    payload double precision,
    search ${key} not null,
    archived_at bigint,
    version integer not null default 1
  )`,
  `create table trips (
    id ${id},
    event_id bigint not null references events (id),
    code ${key} not null unique,
    name text not null,
    kind ${key} not null default 'delivery',
    vehicle_id bigint references vehicles (id),
    driver_id bigint references users (id),
    planned_at bigint,
    notes text not null default '',
    deposit text not null default '',
    departed_at bigint,
    document_id bigint,
    shipment text,
    version integer not null default 1
  )`,
  `create index trips_event on trips (event_id)`,
  `create index trips_driver on trips (driver_id) where driver_id is not null`,
  `create table loadings (
    event_id bigint primary key references events (id),
    marks text not null,
    waiting text not null
  )`,
  `alter table moves add column waited text`,
  `create table signatures (
    id ${id},
    document_id bigint not null references documents (id),
    name text not null,
    strokes text not null,
    shown text not null,
    hash text not null,
    differs integer not null,
    request_key ${key},
    user_id bigint,
    signed_at bigint not null
  )`,
  `create index signatures_document on signatures (document_id)`,
]
