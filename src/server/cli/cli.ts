#!/usr/bin/env node
import { program } from 'commander'
import { version } from '../../../package.json'
import { ApiError } from '../errors'
import { errorBodyOf } from '../http/error-response'
import { adminCommand } from './admin-command'
import { serveCommand } from './serve-command'
import { verifyCommand } from './verify-command'

program
  .name('rampe')
  .description('Inventory, stock and event booking for firms that hire out event equipment')
  .version(version)
  .addCommand(serveCommand)
  .addCommand(adminCommand)
  .addCommand(verifyCommand)
  .parseAsync()
  .catch((error: Error) => {
    console.error(
      `rampe: ${error instanceof ApiError ? errorBodyOf(error, 'en').msg : error.message || String(error)}`,
    )
    process.exit(1)
  })
