import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { buildOpenApi } from '@server/base/http/openapi'

test('docs/openapi.json describes the API as it is', () => {
  const committed = JSON.parse(readFileSync('docs/openapi.json', 'utf8'))
  expect(committed, 'It is stale: run `npm run openapi`').toEqual(JSON.parse(JSON.stringify(buildOpenApi())))
})

test('every operation has a name of its own', () => {
  const names = Object.values(buildOpenApi().paths as object).flatMap((path) =>
    Object.values<{ operationId: string }>(path).map(({ operationId }) => operationId),
  )
  expect(names).toContain('getEventsByIdPackingList')
  expect(names.filter((name, index) => !/^[a-z]\w+$/.test(name) || names.indexOf(name) !== index)).toEqual([])
})

test('every kind of delivery that the manual lists is described', () => {
  const rows = readFileSync('docs/webhooks.md', 'utf8').matchAll(/^\| `(\w+\.\w+)`/gm)
  expect(Object.keys(buildOpenApi().webhooks as object)).toEqual([...rows].map(([, type]) => type))
})
