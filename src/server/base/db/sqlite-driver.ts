import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely'
import type { Db, Driver } from './driver'
import { SqliteConnection } from './sqlite-connection'

function kyselyOn(connection: SqliteConnection): Db {
  const nothing = async (): Promise<void> => {}
  const refuse = (): never => {
    throw new Error('Transactions are opened by write().')
  }
  return new Kysely({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createDriver: () => ({
        init: nothing,
        acquireConnection: async () => connection,
        releaseConnection: nothing,
        destroy: nothing,
        beginTransaction: refuse,
        commitTransaction: refuse,
        rollbackTransaction: refuse,
      }),
    },
  })
}

async function inTransaction<Result>(
  connection: SqliteConnection,
  work: () => Promise<Result>,
): Promise<Result> {
  await connection.begin()
  try {
    const result = await work()
    connection.commit()
    return result
  } catch (error) {
    connection.rollback()
    throw error
  }
}

/** One connection writes and another reads, so a read never sees, or waits for, an open transaction. */
export function openSqlite(file: string): Driver {
  const writer = new SqliteConnection(file, { readOnly: false })
  const reader = new SqliteConnection(file, { readOnly: true })
  const writerDb = kyselyOn(writer)
  return {
    dialect: 'sqlite',
    db: kyselyOn(reader),
    transaction: (work) => inTransaction(writer, () => work(writerDb)),
    async snapshot(work) {
      const connection = new SqliteConnection(file, { readOnly: true })
      try {
        return await inTransaction(connection, () => work(kyselyOn(connection)))
      } finally {
        connection.close()
      }
    },
    async close() {
      reader.close()
      writer.checkpoint()
      writer.close()
    },
  }
}
