// npm run bench -- [--only PARTS] [--rows ROWS] [--keep DIR]; docs/performance.md has the method.
import { importSource } from './lib/import-source.mjs'
import { installAndBuild } from './lib/project.mjs'

installAndBuild()
await importSource('./tests/bench/run.ts')
