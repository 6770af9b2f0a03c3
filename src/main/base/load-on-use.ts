import { createRequire } from 'node:module'

interface Modules {
  'electron-updater': typeof import('electron-updater')
  keytar: typeof import('keytar')
  'node-hid': typeof import('node-hid')
  serialport: typeof import('serialport')
}

/** Many stations never need one of these, or lack the system library that it needs, and Rampe starts without. */
export function loadOnUse<Name extends keyof Modules>(name: Name): Modules[Name] {
  return createRequire(__filename)(name)
}
