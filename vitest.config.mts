import { defineConfig } from 'vitest/config'
import { alias } from './aliases.mts'
import { postgresBinaries } from './scripts/lib/programs.mjs'

const ALL = ['tests/{api,simulation}/**/*.test.ts']
const inApi = (names: string[]) => names.map((name) => `tests/api/${name}.test.ts`)

/** What the two databases do differently: locks, failures, plans, sorting and migrations. */
const ABOUT_THE_DATABASE = inApi([
  'billing-twice',
  'failures',
  'lists',
  'query-plans',
  'repeats',
  'scans',
  'several-processes',
  'upgrade-*',
])
/** These spend their time on making files, which is the same on either database. */
const ABOUT_FILES = inApi(['invoice-model', 'money-walk', 'label-drivers'])

const project = (name: string, include: string[], more = {}) => ({
  extends: true as const,
  test: { name, include, ...more },
})
const globalSetup = ['tests/support/postgres-setup.ts']

export default defineConfig({
  resolve: { alias },
  test: {
    reporters: ['dot'],
    silent: 'passed-only',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    // Loading the server anew for each file would take longer than most files' tests.
    isolate: false,
    globalSetup: ['tests/support/build-server.ts'],
    projects: [
      project('unit', ['tests/unit/**/*.test.ts']),
      project('api-sqlite', ALL),
      ...(postgresBinaries()
        ? [
            project('postgres-core', ABOUT_THE_DATABASE, { globalSetup }),
            // Only with `npm test -- --long`, as in CI.
            project('api-postgres', ALL, { globalSetup, exclude: [...ABOUT_THE_DATABASE, ...ABOUT_FILES] }),
          ]
        : []),
    ],
  },
})
