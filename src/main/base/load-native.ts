import { createRequire } from 'node:module'

interface NativeModules {
  keytar: typeof import('keytar')
  'node-hid': typeof import('node-hid')
}

/** Loads on first use, because each needs a system library that may be missing, and Rampe starts without. */
export function loadNative<Name extends keyof NativeModules>(name: Name): NativeModules[Name] {
  return createRequire(__filename)(name)
}
