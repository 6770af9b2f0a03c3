// Compares what a release offered with what is offered now. An input may only widen, and an answer only grow.
type Side = 'input' | 'answer'
interface Comparison {
  side: Side
  /** The named schemas of the release, and of today. */
  named: [object, object]
  /** What was found in each pair of named schemas. They recur often, and one may contain itself. */
  known: Map<string, string[]>
}

const ACCESS = ['public', 'user', 'staff', 'admin']
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems']
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems']

/** A schema as the plain alternatives that it allows. */
function alternativesOf(schema, named: object) {
  if (schema.$ref) return alternativesOf(named[schema.$ref.split('/').at(-1)], named)
  const { anyOf, oneOf, ...own } = schema
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((one) => alternativesOf({ ...own, ...one }, named))
  if (Array.isArray(own.type)) return own.type.map((type) => ({ ...own, type }))
  return ['const' in own ? { ...own, enum: [own.const] } : own]
}

function* narrowed(was, is, at: string) {
  for (const bound of LOWER_BOUNDS) if (is[bound] > (was[bound] ?? -Infinity)) yield `${at}: ${bound} rose`
  for (const bound of UPPER_BOUNDS) if (is[bound] < (was[bound] ?? Infinity)) yield `${at}: ${bound} fell`
  for (const rule of ['pattern', 'format'])
    if (is[rule] && is[rule] !== was[rule]) yield `${at}: has a new ${rule}`
  if (is.enum && !was.enum) yield `${at}: takes only some values`
  if ('default' in was && JSON.stringify(was.default) !== JSON.stringify(is.default))
    yield `${at}: has another default`
  if (is.additionalProperties === false && was.additionalProperties !== false)
    yield `${at}: refuses unknown fields`
  for (const name of is.required ?? [])
    if (!was.required?.includes(name)) yield `${at}.${name}: is newly required`
}

function* loosened(was, is, at: string) {
  if (was.format && is.format !== was.format) yield `${at}: has another format`
  for (const name of was.required ?? [])
    if (is.properties?.[name] && !is.required?.includes(name)) yield `${at}.${name}: may now be left out`
}

function* compareAlternative(was, is, at: string, how: Comparison) {
  const [narrow, wide] = how.side === 'input' ? [was.type, is.type] : [is.type, was.type]
  if (wide && narrow !== wide && !(narrow === 'integer' && wide === 'number'))
    return yield `${at}: was ${was.type}, and is ${is.type}`
  yield* (how.side === 'input' ? narrowed : loosened)(was, is, at)
  for (const value of was.enum ?? []) if (is.enum && !is.enum.includes(value)) yield `${at}: ${value} is gone`
  for (const [name, field] of Object.entries(was.properties ?? {}))
    yield* compare(field, is.properties?.[name], `${at}.${name}`, how)
  for (const part of ['items', 'additionalProperties', 'propertyNames'])
    if (typeof was[part] === 'object') yield* compare(was[part], is[part] || {}, `${at}[]`, how)
}

function* compare(released, current, at: string, how: Comparison): Generator<string> {
  if (!current) return yield `${at}: is gone`
  if (!released.$ref || !current.$ref) return yield* compareSchemas(released, current, at, how)
  const pair = `${how.side} ${released.$ref} ${current.$ref}`
  if (!how.known.has(pair)) {
    how.known.set(pair, [])
    how.known.set(pair, [...compareSchemas(released, current, '', how)])
  }
  yield* how.known.get(pair).map((found) => at + found)
}

function* compareSchemas(released, current, at: string, how: Comparison) {
  const [before, now] = [alternativesOf(released, how.named[0]), alternativesOf(current, how.named[1])]
  const pair = (was, is) => ({
    isAlike: was.type === is.type,
    found: [...compareAlternative(was, is, at, how)],
  })
  // Each input of the release needs a match today, and each of today's answers one in the release.
  const matches =
    how.side === 'input'
      ? before.map((was) => now.map((is) => pair(was, is)))
      : now.map((is) => before.map((was) => pair(was, is)))
  for (const pairs of matches) {
    if (pairs.every(({ found }) => found.length > 0))
      yield* (pairs.find(({ isAlike }) => isAlike) ?? pairs[0]).found
  }
}

export function inputBreaks(released, current, at: string) {
  return [
    ...compare(released, current, at, {
      side: 'input',
      named: [released.$defs, current?.$defs],
      known: new Map(),
    }),
  ]
}

const parametersOf = ({ parameters }) => ({
  type: 'object',
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
})

/** An answer that was described as any bytes, or any picture, may be described more exactly. */
const isKindOf = (type: string, vague: string) =>
  vague === 'application/octet-stream'
    ? type !== 'application/json'
    : type.startsWith(vague.replace(/\*$/, ''))

function* compareContent(was = {}, is = {}, at: string, how: Comparison) {
  for (const [type, { schema }] of Object.entries<{ schema }>(was)) {
    if (type === 'application/json') yield* compare(schema, is[type]?.schema, at, how)
    else if (!Object.keys(is).some((now) => now === type || (how.side === 'answer' && isKindOf(now, type))))
      yield `${at}: is gone`
  }
}

function* compareOperation(was, is, at: string, shared: Omit<Comparison, 'side'>) {
  if (!is) return yield `${at}: is gone`
  if (was.operationId && is.operationId !== was.operationId) yield `${at}: has another operationId`
  if (ACCESS.indexOf(is['x-access']) > ACCESS.indexOf(was['x-access'])) yield `${at}: needs a higher role`
  const input = { ...shared, side: 'input' } as const
  yield* compare(parametersOf(was), parametersOf(is), `${at} parameters`, input)
  // A call without a body arrives as one without fields.
  const none = is.requestBody && { 'application/json': { schema: { type: 'object' } } }
  yield* compareContent(was.requestBody?.content ?? none, is.requestBody?.content, `${at} body`, input)
  for (const [status, { content }] of Object.entries<{ content }>(was.responses))
    yield* compareContent(content, is.responses[status]?.content, `${at} ${status}`, {
      ...shared,
      side: 'answer',
    })
}

/** Takes two OpenAPI descriptions. */
export function apiBreaks(released, current) {
  const named: Comparison['named'] = [released.components.schemas, current.components.schemas]
  const shared = { named, known: new Map() }
  return Object.entries<object>(released.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, was]) => [
      ...compareOperation(was, current.paths[path]?.[method], `${method.toUpperCase()} ${path}`, shared),
    ]),
  )
}
