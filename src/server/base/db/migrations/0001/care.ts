import type { Words } from '../migration'

export const care = ({ id, key }: Words): string[] => [
  `create index entities_blocked on entities (condition) where condition <> 'ok'`,
  `create index moves_blocking on moves (article_id) where to_condition <> 'ok'`,
  `create table findings (
    move_id bigint primary key references moves (id),
    event_id bigint references events (id),
    note text,
    photo text
  )`,
  `create table loan_terms (
    move_id bigint primary key references moves (id),
    due_on text
  )`,
  `create table inspections (
    id ${id},
    key ${key} not null unique,
    entity_id bigint not null references entities (id),
    inspected_on ${key} not null,
    inspector text not null,
    result text not null,
    earth_ohms double precision,
    insulation_megohms double precision,
    leakage_milliamps double precision,
    note text not null,
    next_due_on text,
    move_id bigint references moves (id),
    user_id bigint,
    recorded_at bigint not null,
    withdrawn_at bigint
  )`,
  `create index inspections_entity on inspections (entity_id)`,
  `create table stocktakes (
    id ${id},
    place ${key} not null references places (key),
    status text not null,
    started_at bigint not null,
    started_by_id bigint,
    ended_at bigint,
    outcome text
  )`,
  `create table stocktake_places (
    stocktake_id bigint not null references stocktakes (id),
    place ${key} not null references places (key),
    begun_at bigint not null,
    primary key (stocktake_id, place)
  )`,
  `create table stocktake_counts (
    key ${key} primary key,
    stocktake_id bigint not null references stocktakes (id),
    place ${key} not null references places (key),
    article_id bigint,
    entity_id bigint,
    container ${key},
    amount integer not null check (amount > 0),
    user_id bigint,
    counted_at bigint not null
  )`,
  `create index stocktake_counts_place on stocktake_counts (stocktake_id, place, article_id)`,
]
