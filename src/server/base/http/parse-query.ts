import { z } from 'zod'
import { parseInput } from './parse-input'

const listNames = new WeakMap<z.ZodType, string[]>()

/** Those that the API's description calls arrays. */
function listsIn(schema: z.ZodType): string[] {
  let names = listNames.get(schema)
  if (!names) {
    const { properties = {} } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
    names = Object.entries(properties).flatMap(([name, field]) =>
      typeof field === 'object' && field.type === 'array' ? [name] : [],
    )
    listNames.set(schema, names)
  }
  return names
}

/** An empty parameter is one that was left out. A list may be repeated; of anything else the first counts. */
export function parseQuery(schema: z.ZodType, parameters: Record<string, string[]>): unknown {
  const given = Object.entries(parameters).map(([name, values]) => {
    const isList = values.length > 1 && listsIn(schema).includes(name)
    return [name, isList ? values.filter(Boolean).join(',') : values[0]]
  })
  return parseInput(schema, Object.fromEntries(given.filter(([, value]) => value)))
}
