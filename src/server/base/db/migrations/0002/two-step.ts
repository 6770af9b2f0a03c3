export const twoStep = (): string[] => [
  `alter table users add column totp_secret text`,
  `alter table users add column totp_offered text`,
  `alter table users add column totp_used_step bigint not null default 0`,
  `alter table users add column recovery_hashes text not null default '[]'`,
]
