// npm run openapi: writes docs/openapi.json from the routes' schemas.
import { writeFileSync } from 'node:fs'
import { importSource } from './lib/import-source.mjs'

const { buildOpenApi } = await importSource('./src/server/base/http/openapi.ts')
writeFileSync('docs/openapi.json', `${JSON.stringify(buildOpenApi(), null, 1)}\n`)
