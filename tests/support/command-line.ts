import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import type { DatabaseLocation } from '@server/base/db/database'
import { CLI } from './served-rampe'

/** Runs the built `rampe` on that data. With `fileBlocks`, no file can grow beyond so many blocks of 512 bytes. */
export function rampe({ dataDir, databaseUrl }: DatabaseLocation, args: string[], fileBlocks?: number) {
  const command = [process.execPath, CLI, ...args, '--data', dataDir]
  const [program, ...rest] = fileBlocks
    ? ['sh', '-c', `ulimit -f ${fileBlocks}; exec "$@"`, 'sh', ...command]
    : command
  const env = { ...process.env, RAMPE_DATABASE_URL: databaseUrl ?? '' }
  return new Promise<{ code: unknown; output: string }>((resolve) =>
    execFile(program, rest, { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    ),
  )
}

/** It is removed after the test. */
export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'rampe-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}
