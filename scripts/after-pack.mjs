// electron-builder runs this on the packed folder, before it signs it and makes the installers.
import { symlinkSync } from 'node:fs'
import path from 'node:path'
import { completeLibraries } from './lib/windows-libraries.mjs'

export default function afterPack({ appOutDir, electronPlatformName }) {
  if (electronPlatformName === 'win32') {
    const runtime = process.env.VC_RUNTIME_DIR || path.join(process.env.SystemRoot ?? '', 'System32')
    completeLibraries(path.join(appOutDir, 'resources'), runtime)
  }
  // Autostart entries that release 0.1.0 wrote name the program so.
  if (electronPlatformName === 'linux') symlinkSync('rampe-desktop', path.join(appOutDir, 'rampe'))
}
