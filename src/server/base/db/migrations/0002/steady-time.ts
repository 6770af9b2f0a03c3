export const steadyTime = (): string[] => ['alter table instance add column steady_at bigint']
