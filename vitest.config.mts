import { defineConfig } from 'vitest/config'
import { alias } from './aliases.mts'
import { postgresBinaries } from './scripts/lib/programs.mjs'

/** These spend their time on making files, which is the same on either database. */
const ABOUT_FILES = ['invoice-model', 'money-walk', 'label-drivers'].map(
  (name) => `tests/api/${name}.test.ts`,
)

const project = (name: string, folders: string[], more = {}) => ({
  extends: true as const,
  test: { name, include: folders.map((folder) => `tests/${folder}/**/*.test.ts`), ...more },
})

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
      project('unit', ['unit']),
      project('api-sqlite', ['api', 'simulation']),
      ...(postgresBinaries()
        ? [
            project('api-postgres', ['api', 'simulation'], {
              globalSetup: ['tests/support/postgres-setup.ts'],
              exclude: ABOUT_FILES,
            }),
          ]
        : []),
    ],
  },
})
