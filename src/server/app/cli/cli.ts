#!/usr/bin/env node
import { program } from 'commander'
import { describeError } from '@server/base/http/error-response'
import { version } from '../../../../package.json'
import { adminCommand } from './admin-command'
import { backupCommand, restoreCommand } from './backup-commands'
import { serveCommand } from './serve-command'
import { verifyCommand } from './verify-command'

program
  .name('rampe')
  .description('Inventory, stock and event booking for firms that hire out event equipment')
  .version(version)
  .addCommand(serveCommand)
  .addCommand(adminCommand)
  .addCommand(verifyCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .parseAsync()
  .catch((error: Error) => {
    console.error(`rampe: ${describeError(error)}`)
    process.exit(1)
  })
