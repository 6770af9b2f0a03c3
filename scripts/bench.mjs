// npm run bench -- [--only server,tenfold,screen,import] [--keep DIR]; docs/performance.md has the method.
import { installAndBuild } from './lib/project.mjs'

installAndBuild()
const { runnerImport } = await import('vite')
const { alias } = await runnerImport('./aliases.mts').then(({ module }) => module)
await runnerImport('./tests/bench/run.ts', { resolve: { alias } })
