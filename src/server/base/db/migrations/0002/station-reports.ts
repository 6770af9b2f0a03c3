export const stationReports = (): string[] => [
  'alter table stations add column last_seen_at bigint',
  'alter table stations add column report text',
]
