// The hot requests are run for real, and the database is then asked how it would answer each of their statements.
import Libsql from 'libsql'
import pg from 'pg'
import { vi } from 'vitest'
import { sqliteFile } from '@server/base/db/database'
import { SqliteConnection } from '@server/base/db/sqlite-connection'
import type { Firm } from '../support/firm'
import { june, to } from '../support/gear'
import { expect, test } from '../support/stocked-firm'

const LARGE_TABLES =
  /^(articles|entities|places|codes|moves|move_contents|events|event_articles|idempotency_keys|containers|tokens|revisions)$/

async function statementsOf(work: () => Promise<unknown>) {
  const spies = [vi.spyOn(SqliteConnection.prototype, 'executeQuery'), vi.spyOn(pg.Client.prototype, 'query')]
  await work()
  const calls = spies.flatMap((spy) => spy.mock.calls as never[][])
  for (const spy of spies) spy.mockRestore()
  const statements = calls.map(([query, values]) =>
    query.sql ? query : { sql: query.text ?? query, parameters: values },
  )
  return statements.filter(({ sql }) => /^\s*(select|insert|update|delete|with)/i.test(sql))
}

/** SQLite's plan names a table by its alias, and one alias may stand for several. */
function tablesCalled(name: string, sql: string) {
  const aliased = new RegExp(`(\\w+)"?\\s+(?:as\\s+)?"?${name}\\b(?!"?\\.)`, 'gi')
  return [name, ...[...sql.matchAll(aliased)].map((match) => match[1])]
}

/** For each statement, the large tables that would be read from end to end. */
async function fullScansOf({ options }: Firm, statements) {
  const client = options.databaseUrl && new pg.Client(options.databaseUrl)
  const sqlite = !client && new Libsql(sqliteFile(options.dataDir))
  if (client) await client.connect()
  // On tables this small PostgreSQL reads everything, unless it is told to do that only where no index fits.
  if (client) await client.query('set enable_seqscan = off')
  const found = []
  for (const { sql, parameters } of statements) {
    const steps = client
      ? (await client.query(`explain ${sql}`, parameters)).rows.map((row) =>
          /Seq Scan on (\w+)/.exec(row['QUERY PLAN']),
        )
      : sqlite
          .prepare(`explain query plan ${sql}`)
          .all(parameters)
          .map((row) => /^SCAN (\w+)/.exec(row.detail))
    const read = steps.flatMap((step) => (step ? tablesCalled(step[1], sql) : []))
    found.push(...read.filter((table) => LARGE_TABLES.test(table)).map((table) => `${table}: ${sql}`))
  }
  await (client ? client.end() : sqlite.close())
  return found
}

test('a large table that is read whole is noticed under any name', async ({ firm }) => {
  const statements = [
    'select * from moves where note is null',
    'select * from moves as m where m.note is null',
    'select * from moves m where m.note is null',
    'select * from "moves" as "m" where "m"."note" is null',
  ].map((sql) => ({ sql, parameters: [] }))
  expect(await fullScansOf(firm, statements)).toEqual(statements.map(({ sql }) => `moves: ${sql}`))
})

test('scans, searches, availability and the move of a case read no large table whole', async ({
  firm,
  gear,
}) => {
  const box = await gear.addCase('C1')
  const [lamp, cable] = [await gear.article('LAMP', ['L1', 'L2']), await gear.article('CABLE', 9)]
  const event = await gear.event(
    'A',
    [june(2), june(3)],
    [
      [lamp, 2],
      [cable, 2],
    ],
  )
  await gear.move('L2', box)

  const statements = await statementsOf(async () => {
    for (const code of ['L1', 'CABLE', 'C1']) {
      await firm.call('POST search', { string: code })
      await firm.call(
        'POST scans',
        { code, direction: 'pack', event_id: event.id },
        { 'idempotency-key': code },
      )
      await gear.giveBack(code)
    }
    await firm.call(`POST containers/${box.id}/move`, to(event))
    await gear.available(lamp, june(1), june(8))
    await firm.call('POST replica/changes', { epoch: (await firm.call('GET meta')).epoch, revision: 1 })
  })
  expect(statements.length).toBeGreaterThan(100)
  expect([...new Set(await fullScansOf(firm, statements))]).toEqual([])
})

test("a list's first page is read in the order of an index, not sorted", async ({ firm, gear, skip }) => {
  skip(Boolean(firm.options.databaseUrl), 'PostgreSQL rightly sorts tables as small as these.')
  await gear.article('LAMP', ['L1', 'L2'])
  const sqlite = new Libsql(sqliteFile(firm.options.dataDir))
  for (const list of ['articles', 'events', 'stock', 'moves']) {
    const { sql, parameters } = (await statementsOf(() => firm.call(`GET ${list}`))).find(({ sql }) =>
      sql.includes('offset'),
    )
    const plan = sqlite.prepare(`explain query plan ${sql}`).all(parameters)
    expect(
      plan.map((row) => row.detail),
      list,
    ).not.toContain('USE TEMP B-TREE FOR ORDER BY')
  }
  sqlite.close()
})

test("an article's availability reads the lines of the period's events and those that hold gear, not all of them", async ({
  firm,
  gear,
  skip,
}) => {
  skip(Boolean(firm.options.databaseUrl), 'PostgreSQL chooses by its statistics.')
  const cable = await gear.article('CABLE', 9)
  const sqlite = new Libsql(sqliteFile(firm.options.dataDir))
  const plans = (await statementsOf(() => gear.available(cable, june(1), june(8))))
    .flatMap(({ sql, parameters }) => sqlite.prepare(`explain query plan ${sql}`).all(parameters))
    .map((row) => row.detail)
    .join('\n')
  sqlite.close()
  expect(plans).toContain('event_articles_holding')
  expect(plans).not.toContain('event_articles_article')
})
