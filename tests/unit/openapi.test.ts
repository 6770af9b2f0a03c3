import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { buildOpenApi } from '@server/base/http/openapi'

test('docs/openapi.json describes the API as it is', () => {
  const committed = JSON.parse(readFileSync('docs/openapi.json', 'utf8'))
  expect(committed, 'It is stale: run `npm run openapi`').toEqual(JSON.parse(JSON.stringify(buildOpenApi())))
})
