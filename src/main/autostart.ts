import { mkdir, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { app } from 'electron'

/** A desktop entry unescapes twice: once as a string, once as a command line. */
const quote = (word: string): string =>
  `"${word
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')}"`

export async function setStartWithSystem(enabled: boolean): Promise<void> {
  const args = process.defaultApp ? [app.getAppPath()] : []
  if (process.platform !== 'linux') return app.setLoginItemSettings({ openAtLogin: enabled, args })

  const entry = path.join(app.getPath('appData'), 'autostart', 'rampe.desktop')
  if (!enabled) return rm(entry, { force: true })
  const command = [process.env.APPIMAGE ?? process.execPath, ...args].map(quote).join(' ')
  await mkdir(path.dirname(entry), { recursive: true })
  await writeFile(entry, `[Desktop Entry]\nType=Application\nName=Rampe\nExec=${command}\n`)
}
