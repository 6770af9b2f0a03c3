import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'

/** Returns false if the person cancelled. */
export async function saveFile(window: BrowserWindow, name: string, bytes: Uint8Array): Promise<boolean> {
  const defaultPath = path.join(app.getPath('downloads'), name.replace(/[\\/:*?"<>|]/g, '-'))
  const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath })
  if (canceled || !filePath) return false
  await writeFile(filePath, bytes)
  return true
}
