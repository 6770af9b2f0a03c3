import { defineConfig } from 'vite'
import { alias } from './aliases.mts'

/** Every start loads these, and most threads. Finding and reading their hundreds of files would double its time. */
const BUNDLED = [
  '@hono/node-server',
  'commander',
  'fflate',
  'hono',
  'i18next',
  'ibantools',
  'image-size',
  'kysely',
  'luxon',
  'otpauth',
  'standardwebhooks',
  'zod',
]

export default defineConfig({
  resolve: { alias },
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: BUNDLED },
  build: {
    ssr: true,
    target: 'node18',
    outDir: 'out/server',
    rolldownOptions: {
      input: {
        cli: 'src/server/app/cli/cli.ts',
        embedded: 'src/server/app/embedded.ts',
        reader: 'src/server/app/reader.ts',
        worker: 'src/server/app/worker.ts',
      },
      // One flat folder, so that every chunk finds the worker beside itself.
      output: {
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        comments: { jsdoc: false },
      },
    },
  },
})
