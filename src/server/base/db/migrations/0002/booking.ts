export const booking = (): string[] => [
  `alter table events add column customer_archived_at bigint`,
  `alter table events add column is_declined integer not null default 0`,
  `update events set is_declined = 1 where status = 'cancelled' and exists (
    select 1 from event_history left join users on users.id = event_history.user_id
    where event_history.id = (select max(id) from event_history where event_id = events.id and kind = 'status')
      and detail like '{"from":"requested"%' and coalesce(users.role, 'staff') <> 'user')`,
  `alter table mails add column topic text`,
  `alter table mails add column history_id bigint`,
]
