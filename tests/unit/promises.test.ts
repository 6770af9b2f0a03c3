// What each release offered to programs, scripts and printed sheets is still offered.
import { readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { buildOpenApi } from '@server/base/http/openapi'
import { RELEASES } from '../../scripts/lib/releases.mjs'
import { apiBreaks, inputBreaks } from '../support/release/find-breaks'
import { promisedNames } from '../support/release/promised-names'

const FOLDER = 'tests/fixtures/releases'
const openApiOf = (version: string) =>
  JSON.parse(String(gunzipSync(readFileSync(`${FOLDER}/${version}/openapi.json.gz`))))

describe.each(readdirSync(FOLDER))('release %s', (version) => {
  test('nothing in its API is gone, narrower, newly required or behind a higher role', () => {
    expect(apiBreaks(openApiOf(version), JSON.parse(JSON.stringify(buildOpenApi())))).toEqual([])
  })

  test('its command codes, flags, setting keys and bridge channels stay', () => {
    const { meanings, lists, bridge } = JSON.parse(readFileSync(`${FOLDER}/${version}/names.json`, 'utf8'))
    const now = promisedNames()
    expect(now.meanings).toMatchObject(meanings)
    for (const [list, names] of Object.entries<string[]>(lists))
      expect(
        names.filter((name) => !now.lists[list].includes(name)),
        list,
      ).toEqual([])
    for (const [name, { caller, input }] of Object.entries<{ caller; input }>(bridge)) {
      expect(inputBreaks(input, now.bridge[name]?.input, name)).toEqual([])
      expect([caller, 'app'], name).toContain(now.bridge[name].caller)
    }
  })

  test('its commit is listed, so that the simulation runs its stations', () => {
    expect(RELEASES.map((release) => release.version)).toContain(version)
  })
})

const post = (api) => api.paths['/events'].post
const body = (api) => post(api).requestBody.content['application/json'].schema
const cart = (api) => api.components.schemas.Cart

test.each([
  ['POST /events: is gone', (api) => delete api.paths['/events'].post],
  ['POST /events: needs a higher role', (api) => (post(api)['x-access'] = 'staff')],
  ['body.warehouse_id: is newly required', (api) => body(api).required.push('warehouse_id')],
  ['body.customer_id: was null', (api) => body(api).properties.customer_id.anyOf.pop()],
  ['body.name: maxLength fell', (api) => body(api).properties.name.maxLength--],
  ['parameters.q: is gone', (api) => api.paths['/events'].get.parameters.shift()],
  ['200.weight: is gone', (api) => delete cart(api).properties.weight],
  ['200.weight: may now be left out', (api) => (cart(api).required = ['lines'])],
  ['200.weight: was number, and is null', (api) => (cart(api).properties.weight.type = ['number', 'null'])],
  ['200.status: draft is gone', (api) => api.components.schemas.Event.properties.status.enum.shift()],
])('the comparison finds "%s"', (expected, change) => {
  const changed = openApiOf('0.1.0')
  change(changed)
  expect(apiBreaks(openApiOf('0.1.0'), changed).join('\n')).toContain(expected)
})

test('the comparison lets optional inputs, and fields and values in answers, be added', () => {
  const changed = openApiOf('0.1.0')
  body(changed).properties.colour = { type: 'string' }
  body(changed).properties.name.maxLength++
  cart(changed).properties.volume = { type: 'number' }
  cart(changed).required.push('volume')
  changed.components.schemas.Event.properties.status.enum.push('quoted')
  expect(apiBreaks(openApiOf('0.1.0'), changed)).toEqual([])
})
