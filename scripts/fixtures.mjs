// npm run fixtures: saves what this version leaves on disks in tests/fixtures/releases, for later versions to open.
import { importSource } from './lib/import-source.mjs'

await importSource('./tests/support/release/make-release.ts')
