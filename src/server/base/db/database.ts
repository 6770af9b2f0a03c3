import { mkdir } from 'node:fs/promises'
import path from 'node:path'
import type { Changes, Topic } from '@shared/changes'
import type { WebhookTopic } from '@shared/webhook-topics'
import type { Db, Dialect, Driver } from './driver'
import { prepare, prepareOne } from './prepare'
import { openSqlite } from './sqlite-driver'

export interface DatabaseLocation {
  dataDir: string
  /** A PostgreSQL URL; without one, SQLite in the data folder. */
  databaseUrl?: string
}

export type Listeners = Partial<Record<WebhookTopic, number[]>>

export interface Transaction {
  db: Db
  revision: number
  epoch: number
  /** The webhooks by topic, and what this write has announced to them so far. Null without any. */
  outgoing: { listeners: Listeners; messages: { topic: WebhookTopic; data: object }[] } | null
  /** Notes what this write changed, for open screens and for the stations' replicas. */
  touch(topic: Topic, ...ids: (number | string)[]): void
}

export function sqliteFile(dataDir: string): string {
  return path.join(dataDir, 'rampe.sqlite')
}

export async function openDriver(
  { dataDir, databaseUrl }: DatabaseLocation,
  patienceMs?: number,
): Promise<Driver> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 })
  if (!databaseUrl) return openSqlite(sqliteFile(dataDir))
  if (!/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new Error('The database URL must begin with postgres://')
  return (await import('./postgres-driver')).openPostgres(databaseUrl, patienceMs)
}

type Instance = Pick<Transaction, 'revision' | 'epoch'> & { listeners: string | null }

const raiseRevision = prepareOne((db) =>
  db
    .updateTable('instance')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .returning(['revision', 'epoch', 'listeners']),
)
const insertRevision = prepare((db, row: { revision: number; changes: string }) =>
  db.insertInto('revisions').values(row),
)

export class Database {
  readonly db: Db
  readonly dialect: Dialect
  readonly snapshot: Driver['snapshot']
  #driver: Driver
  #lastInLine: Promise<unknown> = Promise.resolve()

  constructor(driver: Driver) {
    this.#driver = driver
    this.db = driver.db
    this.dialect = driver.dialect
    this.snapshot = driver.snapshot
  }

  /**
   * The one way to write. Raising the revision first locks its row, which makes writes serial across
   * processes on both databases. Calling `write` from inside `work` would wait for itself.
   */
  write<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.keepBooks((db) => this.#revise(db, work))
  }

  /** A transaction without a revision, for what describes this database rather than the firm. */
  keepBooks<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const turn = this.#lastInLine.then(() => this.#driver.transaction(work))
    this.#lastInLine = turn.catch(() => {})
    return turn
  }

  async close(): Promise<void> {
    await this.#lastInLine
    await this.#driver.close()
  }

  async #revise<Result>(db: Db, work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const { revision, epoch, listeners } = (await raiseRevision(db, {})) as Instance
    const outgoing = listeners ? { listeners: JSON.parse(listeners) as Listeners, messages: [] } : null
    const touched = new Map<Topic, Set<number | string>>()
    const touch: Transaction['touch'] = (topic, ...ids) => {
      const known = touched.get(topic) ?? new Set()
      for (const id of ids) known.add(id)
      touched.set(topic, known)
    }
    const result = await work({ db, revision, epoch, outgoing, touch })
    if (touched.size > 0) {
      const changes: Changes = Object.fromEntries([...touched].map(([topic, ids]) => [topic, [...ids]]))
      await insertRevision(db, { revision, changes: JSON.stringify(changes) })
    }
    return result
  }
}
