import { createInterface } from 'node:readline'
import { Writable } from 'node:stream'
import { z } from 'zod'
import { email, password } from '@shared/api/fields'
import { SYSTEM } from '@server/base/db/context'
import { parseInput } from '@server/base/http/parse-input'
import { hashPassword } from '@server/features/accounts/auth/passwords'
import { ensureAdmin } from '@server/features/accounts/auth/setup'
import { openApp } from '../open-app'
import { appOptions, dataCommand, type DataFlags } from './data-options'

async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY === true
  if (terminal) process.stderr.write('Password: ')
  const noEcho = new Writable({ write: (_chunk, _encoding, done) => done() })
  const lines = createInterface({ input: process.stdin, output: noEcho, terminal })
  const { value = '' } = await lines[Symbol.asyncIterator]().next()
  lines.close()
  if (terminal) process.stderr.write('\n')
  return value
}

export const adminCommand = dataCommand(
  'admin',
  'create an admin, or reset their two-step sign-in and their password, read from standard input',
)
  .requiredOption('--email <address>', "the admin's e-mail address")
  .action(async (flags: DataFlags & { email: string }) => {
    const input = parseInput(z.object({ email, password }), {
      email: flags.email,
      password: await readPassword(),
    })
    const passwordHash = await hashPassword(input.password)
    const app = await openApp(appOptions(flags))
    try {
      const outcome = await app.write(SYSTEM, (tx) => ensureAdmin(tx, input.email, passwordHash))
      console.log(
        outcome === 'created'
          ? `Created the admin ${input.email}.`
          : `Set a new password for ${input.email}. Two-step sign-in is off for them.`,
      )
    } finally {
      await app.close()
    }
  })
