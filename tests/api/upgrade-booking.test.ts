import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { openDriver } from '@server/base/db/database'
import { migrate, MIGRATIONS } from '@server/base/db/migrate'
import { recordKey } from '../../src/shared/search-key'
import { temporaryFolder } from '../support/command-line'
import { emptyDatabase } from '../support/firm'

async function firstRelease() {
  const driver = await openDriver({ dataDir: temporaryFolder(), databaseUrl: await emptyDatabase() })
  onTestFinished(() => driver.close())
  const run = (statement: string) =>
    driver.transaction(async (db) => (await sql.raw(statement).execute(db)).rows)
  await migrate(driver, { migrations: MIGRATIONS.slice(0, 1) })
  return { driver, run }
}

test('carts become lines, unless that would change what is booked', async () => {
  const { driver, run } = await firstRelease()
  await run(`insert into articles (name, code, search) values ('A', 'A', 'a'), ('B', 'B', 'b')`)
  await run(`insert into collections (name, search) values ('Set', 'set')`)
  await run(`insert into events (name, search, status, start_at, end_at, window_start, window_end)
    values ('A', 'a', 'confirmed', 1, 2, 1, 2)`)
  await run(`insert into cart_lines (event_id, article_id, collection_id, amount, parts) values
    (1, null, 1, 3, '[{"article_id":1,"amount":2},{"article_id":2,"amount":1}]'), (1, 1, null, 4, '[{"article_id":1,"amount":1}]')`)
  await run(`insert into event_articles (event_id, article_id, booked) values (1, 1, 10), (1, 2, 4)`)
  await expect(migrate(driver)).rejects.toThrow('do not add up')

  await run('update event_articles set booked = 3 where article_id = 2')
  await migrate(driver)
  const lines = await run('select kind, parent_id, article_id, amount from event_lines order by id')
  expect(lines.map(Object.values)).toEqual([
    ['bundle', null, null, 3],
    ['article', null, 1, 4],
    ['part', 1, 1, 6],
    ['part', 1, 2, 3],
  ])
})

test("the first release's records get today's search keys, and its declined requests their mark", async () => {
  const { driver, run } = await firstRelease()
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
