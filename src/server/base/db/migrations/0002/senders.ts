export const senders = (): string[] =>
  ['event_history', 'conflicts', 'inspections', 'stocktakes', 'stocktake_counts'].flatMap((table) => [
    `alter table ${table} add column via_user_id bigint`,
    `alter table ${table} add column api_key_id bigint`,
  ])
