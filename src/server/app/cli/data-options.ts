import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import { Command, Option } from 'commander'
import { sqliteFile } from '@server/base/db/database'
import type { AppOptions } from '@server/base/runtime/app'

export interface DataFlags {
  data?: string
  database?: string
  demo?: boolean
}

/** A command with the two options that say where the data is. */
export function dataCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .addOption(
      new Option('--data <dir>', 'the data folder (default: .rampe in the home folder)').env('RAMPE_DATA'),
    )
    .addOption(
      new Option('--database <url>', 'a PostgreSQL URL (default: SQLite in the data folder)').env(
        'RAMPE_DATABASE_URL',
      ),
    )
}

export function appOptions({ data, database, demo }: DataFlags): AppOptions {
  const dataDir = path.resolve(data || path.join(homedir(), demo ? '.rampe-demo' : '.rampe'))
  return { dataDir, databaseUrl: database || undefined, demo, buildDir: __dirname }
}

/** For commands that read: a mistyped folder must not pass for an empty firm. */
export function existingAppOptions(flags: DataFlags): AppOptions {
  const options = appOptions(flags)
  if (!options.databaseUrl && !existsSync(sqliteFile(options.dataDir))) {
    throw new Error(`There is no Rampe database in ${options.dataDir}. Name the data folder with --data.`)
  }
  return options
}
