import { sql, type Kysely } from 'kysely'
import type { Tables } from '../../tables'
import type { Words } from '../migration'

const BUNDLES_PER_ROUND = 500
const PARTS_PER_INSERT = 2_000

export const lines = ({ id }: Words): string[] => [
  `create table event_sections (
    id ${id},
    event_id bigint not null references events (id),
    name text not null,
    position integer not null
  )`,
  `create index event_sections_event on event_sections (event_id)`,
  `create table section_cases (
    event_id bigint not null references events (id),
    container_id bigint not null references containers (id),
    section_id bigint not null references event_sections (id),
    primary key (event_id, container_id)
  )`,
  `create table article_accessories (
    article_id bigint not null references articles (id),
    accessory_id bigint not null references articles (id),
    amount integer not null check (amount > 0),
    is_optional integer not null default 0,
    position integer not null,
    primary key (article_id, accessory_id)
  )`,
  `alter table cart_lines rename to event_lines`,
  `alter table event_lines add column kind text not null default 'article'`,
  `alter table event_lines add column section_id bigint`,
  `alter table event_lines add column parent_id bigint`,
  `alter table event_lines add column position integer not null default 0`,
  `alter table event_lines add column name text not null default ''`,
  `alter table event_lines add column note text not null default ''`,
  `alter table event_lines add column per_unit integer`,
  `alter table event_lines add column is_extra integer not null default 0`,
  `update event_lines set kind = 'bundle' where collection_id is not null`,
  `alter table event_articles add column booked_at_first integer`,
  `alter table event_articles add column booked_as_seen integer`,
]

async function addParts(db: Kysely<Tables>, afterId: number): Promise<number | undefined> {
  const { rows } = await sql<{ id: number; event_id: number; amount: number; parts: string }>`
    select id, event_id, amount, parts from event_lines where id > ${afterId} and kind = 'bundle'
    order by id limit ${BUNDLES_PER_ROUND}`.execute(db)
  const values = rows.flatMap((bundle) =>
    (JSON.parse(bundle.parts) as { article_id: number; amount: number }[]).map(
      ({ article_id, amount }) =>
        sql`(${bundle.event_id}, 'part', ${bundle.id}, ${article_id}, ${amount * bundle.amount}, ${amount}, '')`,
    ),
  )
  while (values.length > 0) {
    await sql`insert into event_lines (event_id, kind, parent_id, article_id, amount, per_unit, parts)
      values ${sql.join(values.splice(0, PARTS_PER_INSERT))}`.execute(db)
  }
  return rows.at(-1)?.id
}

/** A bundle's parts become lines of their own. Should that change any booked amount, the migration is rolled back. */
export async function unfoldBundles(db: Kysely<Tables>): Promise<void> {
  let lastId: number | undefined = 0
  while (lastId !== undefined) lastId = await addParts(db, lastId)
  await sql`alter table event_lines drop column parts`.execute(db)

  const { rows } = await sql<{ event_id: number; article_id: number }>`
    select event_id, article_id from (
      select event_id, article_id, amount from event_lines where article_id is not null
      union all select event_id, article_id, -booked from event_articles
    ) as amounts group by event_id, article_id having sum(amount) <> 0 limit 1`.execute(db)
  const [wrong] = rows
  if (wrong) {
    throw new Error(
      `The lines of event ${wrong.event_id} do not add up to what it has booked of article ${wrong.article_id}. Nothing was changed.`,
    )
  }
}
