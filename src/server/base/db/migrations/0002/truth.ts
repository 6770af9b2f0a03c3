import type { Words } from '../migration'

const STANDS = `moves.undoes_id is null and not exists (select 1 from moves as undo where undo.undoes_id = moves.id)`
const OF_PIECE = `moves.article_id = entities.article_id and moves.entity_id = entities.id and to_condition <> 'ok'`
const OF_TALLY = `retallies.event_id = event_articles.event_id and retallies.article_id = event_articles.article_id`
const RETALLIED = `(select sum(amount) from retallies where ${OF_TALLY})`

/** A piece was defective unless only a failed inspection blocked it; one that is missing, if it was when it went. */
const DEFECTS = `update entities set has_defect = 1
  where code is not null and condition <> 'ok'
    and (condition = 'defective' or (select from_condition from moves
      where ${OF_PIECE} and to_condition = 'missing' and from_condition <> 'missing' and ${STANDS}
      order by id desc limit 1) = 'defective')
    and (coalesce(inspection_result, '') <> 'failed' or not exists (select 1 from inspections
      where inspections.entity_id = entities.id and inspections.move_id = (select max(id) from moves
        where ${OF_PIECE} and reason = 'defect' and ${STANDS})))`

/** What is missing now counts as the newest losses, as the first format showed it. */
const OPEN_LOSSES = `insert into losses (move_id, article_id, entity_id, event_id, container, was_defective, missing, lost)
  select id, article_id, entity_id, event_id, container, was_defective, share, share from (
    select traced.*, case when still - newer < amount then still - newer else amount end as share from (
      select moves.id, moves.article_id, moves.entity_id, moves.amount,
        coalesce(findings.event_id, case when from_tally = 'missing' then holders.ref_id end) as event_id,
        case when from_place like 'Container:%' then from_place end as container,
        case when from_condition = 'defective' then 1 else 0 end as was_defective,
        sum(moves.amount) over (partition by moves.article_id, moves.entity_id order by moves.id desc) - moves.amount as newer,
        (select coalesce(sum(entities.amount), 0) from entities
          where entities.article_id = moves.article_id and condition = 'missing'
            and (entities.id = moves.entity_id or (moves.entity_id is null and code is null))) as still
      from moves left join findings on findings.move_id = moves.id left join places as holders on holders.key = from_holder
      where to_condition <> 'ok' and to_condition = 'missing' and from_condition <> 'missing'
        and moves.article_id is not null and to_place is not null and ${STANDS}
    ) as traced
  ) as shared where share > 0 order by id`

/** What a case check missed had stayed among its event's returns. */
const CHECKED_LOSSES = [
  `update losses set event_id = null
    where move_id in (select move_id from findings where event_id is not null)
      and coalesce((select returned from event_articles
        where event_articles.event_id = losses.event_id and event_articles.article_id = losses.article_id), 0)
      < (select sum(lost) from losses as same join findings on findings.move_id = same.move_id
        where findings.event_id = losses.event_id and same.article_id = losses.article_id)`,
  `insert into retallies (move_id, event_id, article_id, tally, amount)
    select move_id, event_id, article_id, 'missing', lost from losses
    where event_id is not null and move_id in (select move_id from findings where event_id is not null)`,
  `update event_articles set returned = returned - ${RETALLIED}, missing = missing + ${RETALLIED}
    where (event_id, article_id) in (select event_id, article_id from retallies)`,
]

export const truth = ({ id, key }: Words): string[] => [
  `alter table entities add column has_defect integer not null default 0`,
  `alter table entities add column inspected_on text`,
  `create index entities_serial_folded on entities (upper(serial_number)) where serial_number is not null`,
  `alter table containers add column unchecked_after_move_id bigint`,
  `create index containers_unchecked on containers (last_event_id) where unchecked_since is not null`,
  `alter table events add column truck_mates text not null default '[]'`,
  `alter table inspections add column relations text not null default '{}'`,
  ...['method', 'instrument', 'scope', 'place_of_use'].map(
    (column) => `alter table inspections add column ${column} text not null default ''`,
  ),
  `alter table stocktake_counts add column is_in_closed_case integer`,
  `alter table stocktake_counts add column is_sound integer not null default 0`,
  `alter table conflicts add column subject ${key}`,
  `create index conflicts_open on conflicts (subject) where outcome is null`,
  `create index findings_event on findings (event_id) where event_id is not null`,
  `create table losses (
    id ${id},
    move_id bigint not null references moves (id),
    article_id bigint not null references articles (id),
    entity_id bigint references entities (id),
    event_id bigint references events (id),
    container ${key},
    was_defective integer not null,
    missing integer not null check (missing >= 0),
    lost integer not null check (lost >= 0)
  )`,
  `create index losses_open on losses (article_id) where missing > 0`,
  `create index losses_event on losses (event_id) where event_id is not null`,
  `create table loss_changes (
    move_id bigint not null references moves (id),
    loss_id bigint not null references losses (id),
    missing integer not null,
    lost integer not null,
    primary key (move_id, loss_id)
  )`,
  `create table retallies (
    id ${id},
    move_id bigint not null references moves (id),
    event_id bigint not null references events (id),
    article_id bigint not null references articles (id),
    tally text not null,
    amount integer not null
  )`,
  `create index retallies_move on retallies (move_id)`,
  DEFECTS,
  `update entities set inspected_on = (select max(inspected_on) from inspections
    where entity_id = entities.id and withdrawn_at is null) where inspection_result is not null`,
  OPEN_LOSSES,
  `insert into loss_changes (move_id, loss_id, missing, lost) select move_id, id, missing, lost from losses`,
  ...CHECKED_LOSSES,
]
