import type { Compilable, CompiledQuery, QueryResult, RawBuilder } from 'kysely'
import { inBatches } from './batches'
import type { Db, Statement } from './driver'

type Value = string | number | null | undefined
type Arguments = Record<string, Value | readonly Value[]>

/** Longer lists are rare, and each length would be a statement of its own. */
const MAX_LIST_LENGTH = 8

class Placeholder {
  constructor(readonly read: (args: Arguments) => unknown) {}
}

function placeholdersFor(args: Arguments): Arguments {
  const standIn = (name: string, value: Arguments[string]): unknown => {
    if (!Array.isArray(value)) return value == null ? value : new Placeholder((given) => given[name])
    return value.map((_, index) => new Placeholder((given) => (given[name] as Value[])[index]))
  }
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, standIn(name, value)]),
  ) as Arguments
}

/** Null if a list is too long to be worth a statement of its own. */
function shapeOf(args: Arguments): string | null {
  let shape = ''
  for (const name in args) {
    const value = args[name]
    if (value == null) shape += value === null ? `${name}-` : `${name}?`
    else if (typeof value !== 'object') shape += `${name},`
    else if (value.length <= MAX_LIST_LENGTH) shape += `${name}${value.length},`
    else return null
  }
  return shape
}

type Build<Args, Row> = (db: Db, args: Args) => Compilable<Row> | RawBuilder<Row>

function compiler<Args extends Arguments, Row>(
  build: Build<Args, Row>,
  isSingle: boolean,
): (db: Db, args: Args) => Statement<Row> {
  const byDialect = new WeakMap<object, Map<string, CompiledQuery<Row>>>()
  return (db, args) => {
    const shape = shapeOf(args)
    if (shape === null) return build(db, args).compile(db)
    const dialect = db.getExecutor().adapter
    let compiled = byDialect.get(dialect)
    if (!compiled) byDialect.set(dialect, (compiled = new Map()))
    let found = compiled.get(shape)
    if (!found) compiled.set(shape, (found = build(db, placeholdersFor(args) as Args).compile(db)))
    const { sql, query, queryId } = found
    const parameters = found.parameters.map((value) =>
      value instanceof Placeholder ? value.read(args) : value,
    )
    return { sql, query, queryId, parameters, isSingle }
  }
}

/**
 * For the statements of a scan, which take longer to build than to run: builds one once for each shape of its
 * arguments. So `build` may ask which are missing and how long a list is, but must not look at a value.
 */
export function prepare<Args extends Arguments, Row>(
  build: Build<Args, Row>,
): (db: Db, args: Args) => Promise<QueryResult<Row>> {
  const compile = compiler(build, false)
  return (db, args) => db.executeQuery(compile(db, args))
}

/** The same for a statement that gives one row at most. */
export function prepareOne<Args extends Arguments, Row>(
  build: Build<Args, Row>,
): (db: Db, args: Args) => Promise<Row | undefined> {
  const compile = compiler(build, true)
  return async (db, args) => (await db.executeQuery<Row>(compile(db, args))).rows[0]
}

/** The same for a statement that gives one row at most for each of any number of ids. */
export function prepareByIds<Id extends string | number, Row>(
  build: (ids: Id[]) => RawBuilder<Row>,
): (db: Db, ids: Id[]) => Promise<Row[]> {
  const compile = compiler((_, { ids }: { ids: Id[] }) => build(ids), false)
  return (db, all) =>
    inBatches(all, async (ids) => {
      const statement: Statement<Row> = { ...compile(db, { ids }), isSingle: ids.length === 1 }
      return (await db.executeQuery<Row>(statement)).rows
    })
}
