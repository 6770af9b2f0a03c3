import { z } from 'zod'
import { routes } from '@shared/api/api'
import { errorBody, isoInstant } from '@shared/api/fields'
import { isIntegerParam, splitRouteKey, type BytesBody, type Route } from '@shared/api/route'
import { webhookData } from '@shared/api/webhooks'
import { API_LEVEL } from '@shared/limits'

type Json = Record<string, unknown>

/** `GET events/{id}/packing-list` is `getEventsByIdPackingList`. Clients name their functions so: it must never change. */
function operationIdOf(key: string): string {
  return key
    .toLowerCase()
    .replaceAll('{', 'by ')
    .replace(/[^a-z\d]+(.?)/g, (_, letter: string) => letter.toUpperCase())
}

function asFile(mediaTypes: string): Json {
  const schemaOf = (type: string): Json =>
    type === 'text/event-stream' ? { type: 'string' } : { type: 'string', format: 'binary' }
  return Object.fromEntries(mediaTypes.split(', ').map((type) => [type, { schema: schemaOf(type) }]))
}

/** Builds the OpenAPI 3.1 description of every route from the schemas that the server itself checks. */
export function buildOpenApi(): Json {
  const schemas: Json = {}

  function toSchema(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.JSONSchema {
    const json = z.toJSONSchema(schema, {
      io,
      unrepresentable: 'any',
      // Later versions may add fields to any answer.
      override: ({ jsonSchema }) => {
        if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum
        if (jsonSchema.format) delete jsonSchema.pattern
      },
    })
    const { $schema, $defs, ...rest } = JSON.parse(
      JSON.stringify(json).replaceAll('#/$defs/', '#/components/schemas/'),
    )
    Object.assign(schemas, $defs)
    return rest
  }

  const asJson = (schema: Json): Json => ({ 'application/json': { schema } })

  function asUpload({ holds }: BytesBody): Json {
    const known = typeof holds === 'string' ? asFile(holds) : holds && asJson(toSchema(holds, 'input'))
    return { ...asFile('application/octet-stream'), ...known }
  }

  function toWebhook(topic: string, data: z.ZodType): Json {
    const delivery = z.object({ type: z.literal(topic), timestamp: isoInstant, data })
    return {
      operationId: operationIdOf(`on ${topic}`),
      requestBody: { required: true, content: asJson(toSchema(delivery, 'output')) },
      responses: { '2XX': { description: 'It has arrived' } },
    }
  }

  function toOperation(key: string, route: Route, paramNames: string[]): Json {
    const query = route.query && toSchema(route.query, 'input')
    const parameters = [
      ...paramNames.map((name) => ({
        name,
        in: 'path',
        required: true,
        schema: { type: isIntegerParam(name) ? 'integer' : 'string' },
      })),
      ...Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
        name,
        in: 'query',
        required: query?.required?.includes(name) ?? false,
        schema,
      })),
      ...(route.idempotent ? [{ name: 'Idempotency-Key', in: 'header', schema: { type: 'string' } }] : []),
    ]
    const { body, response } = route
    return {
      operationId: operationIdOf(key),
      summary: route.summary,
      'x-access': route.access,
      security: route.access === 'public' ? [] : [{ bearer: [] }],
      parameters,
      requestBody: body && {
        required: true,
        content: 'maxBytes' in body ? asUpload(body) : asJson(toSchema(body, 'input')),
      },
      responses: {
        200: {
          description: 'Success',
          content: typeof response === 'string' ? asFile(response) : asJson(toSchema(response, 'output')),
        },
        default: { description: 'Error', content: asJson({ $ref: '#/components/schemas/Error' }) },
      },
    }
  }

  const paths: Record<string, Json> = {}
  for (const [key, route] of Object.entries<Route>(routes)) {
    const { method, path, paramNames } = splitRouteKey(key)
    ;(paths[`/${path}`] ??= {})[method.toLowerCase()] = toOperation(key, route, paramNames)
  }
  const webhooks = Object.fromEntries(
    Object.entries(webhookData).map(([topic, data]) => [topic, { post: toWebhook(topic, data) }]),
  )
  schemas.Error = toSchema(errorBody, 'output')
  return {
    openapi: '3.1.0',
    info: { title: 'Rampe', version: String(API_LEVEL) },
    servers: [{ url: '/api/v1' }],
    paths,
    webhooks,
    components: { schemas, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  }
}
