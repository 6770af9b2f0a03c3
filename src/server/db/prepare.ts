import type { Compilable, CompiledQuery, QueryResult } from 'kysely'
import type { Db } from './driver'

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

/**
 * For the statements of a scan, which take longer to build than to run: builds one once for each shape of its
 * arguments. So `build` may ask which are missing and how long a list is, but must not look at a value.
 */
export function prepare<Args extends Arguments, Row>(
  build: (db: Db, args: Args) => Compilable<Row>,
): (db: Db, args: Args) => Promise<QueryResult<Row>> {
  const compiled = new Map<string, CompiledQuery<Row>>()
  return (db, args) => {
    let shape = db.getExecutor().adapter.constructor.name
    for (const [name, value] of Object.entries(args)) {
      if (Array.isArray(value) && value.length > MAX_LIST_LENGTH)
        return db.executeQuery(build(db, args).compile())
      shape += ` ${name}:${Array.isArray(value) ? value.length : value == null ? value : ''}`
    }
    const query = compiled.get(shape) ?? build(db, placeholdersFor(args) as Args).compile()
    compiled.set(shape, query)
    const parameters = query.parameters.map((value) =>
      value instanceof Placeholder ? value.read(args) : value,
    )
    return db.executeQuery({ ...query, parameters })
  }
}
