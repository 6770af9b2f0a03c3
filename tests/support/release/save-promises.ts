import { readFileSync, writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { promisedNames } from './promised-names'
import { queueEveryRoute } from './queue-every-route'

/** Adds to a release's folder what the release offered to programs, and what stations sent to it. */
export async function savePromises(folder: string) {
  const { outbox, keys } = await queueEveryRoute(folder)
  const files = {
    'openapi.json.gz': gzipSync(readFileSync('docs/openapi.json')),
    'names.json': `${JSON.stringify(promisedNames(), null, 1)}\n`,
    'every-route.json.gz': gzipSync(JSON.stringify(outbox)),
    'keys.json.gz': gzipSync(JSON.stringify(keys)),
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content)
}
