import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { openDriver } from '@server/base/db/database'
import { migrate, MIGRATIONS } from '@server/base/db/migrate'
import { recordKey } from '../../src/shared/search-key'
import { temporaryFolder } from '../support/command-line'
import { emptyDatabase } from '../support/firm'

test("the first release's records get today's search keys, and its declined requests their mark", async () => {
  const driver = await openDriver({ dataDir: temporaryFolder(), databaseUrl: await emptyDatabase() })
  onTestFinished(() => driver.close())
  const run = (statement: string) =>
    driver.transaction(async (db) => (await sql.raw(statement).execute(db)).rows)
  await migrate(driver, { migrations: MIGRATIONS.slice(0, 1) })
  await run(`insert into articles (name, code, search) values ('Głośnik 12', 'L1', 'głosnik 12 l1 ton')`)
  await run(`insert into article_tags values (1, 'Ton')`)
  for (const [id, from] of [
    [1, 'requested'],
    [2, 'confirmed'],
  ]) {
    await run(`insert into events (name, search, status, start_at, end_at, window_start, window_end)
      values ('A', 'a', 'cancelled', 1, 2, 1, 2)`)
    await run(`insert into event_history (event_id, kind, detail, created_at)
      values (${id}, 'status', '{"from":"${from}","to":"cancelled"}', 1)`)
  }

  await migrate(driver)
  expect(await run('select search from articles')).toEqual([{ search: recordKey('Głośnik 12', 'L1', 'Ton') }])
  expect(await run('select is_declined from events order by id')).toEqual([
    { is_declined: 1 },
    { is_declined: 0 },
  ])
})
