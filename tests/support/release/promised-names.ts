// The names, beside the API, that programs, scripts and printed sheets rely on.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { z } from 'zod'
import { calls } from '@shared/bridge/channels'
import { APP_ORIGIN } from '@shared/bridge/constants'
import { COMMAND_CODES, DIGIT_CODES } from '@shared/codes/commands'
import { SETTING_RULES } from '@server/features/settings/setting-rules'
import { CLI } from '../served-rampe'

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1])
const inFile = (file: string, pattern: RegExp) => found(readFileSync(file, 'utf8'), pattern)
const mapValues = (record: object, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))

/** Each command with its arguments, flags and environment variables, as its help shows them. */
function commandLine() {
  const help = (...command: string[]) => String(execFileSync(process.execPath, [CLI, ...command, '--help']))
  const commands = found(help().split('Commands:')[1], /^ {2}(?!help)([a-z-]+)/gm)
  return commands.flatMap((command) => {
    const text = help(command)
    return [
      ...found(text, /^Usage: (.*)/g),
      ...found(text, /^ {2}(--[\w-]+(?: <)?)/gm).map((flag) => `${command} ${flag.replace('<', 'VALUE')}`),
      ...found(text, /env:\s+(\w+)/g).map((variable) => `${command} $${variable}`),
    ]
  })
}

const desktopFlags = () =>
  readdirSync('src/main', { recursive: true })
    .filter((file) => String(file).endsWith('.ts'))
    .flatMap((file) => inFile(`src/main/${file}`, /'(--(?:no-)?kiosk)'/g))

export function promisedNames() {
  // The notices exist only as a type.
  const [notices] = inFile('src/shared/bridge/channels.ts', /interface Notices \{(.*?)^\}/gms)
  return {
    meanings: {
      ...COMMAND_CODES,
      ...Object.fromEntries(DIGIT_CODES.map((code, digit) => [`digit ${digit}`, code])),
      origin: APP_ORIGIN,
      'app id': inFile('electron-builder.yml', /^appId: (.*)/gm)[0],
      'product name': inFile('electron-builder.yml', /^productName: (.*)/gm)[0],
    },
    lists: {
      'command line': commandLine(),
      'desktop flags': desktopFlags(),
      'setting keys': Object.keys(SETTING_RULES),
      'bridge notices': found(notices, /^ {2}'?([\w:-]+)'?:/gm),
    },
    bridge: mapValues(calls, ({ caller, input }) => ({
      caller,
      input: z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }),
    })),
  }
}
