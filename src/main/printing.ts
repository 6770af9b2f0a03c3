import { execFile } from 'node:child_process'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { app, BrowserWindow } from 'electron'
import type { CallInput } from '@shared/bridge/channels'
import type { Printer } from '@shared/bridge/types'

type PrintJob = CallInput<'pdf:print'>

const SPOOL_PATIENCE_MS = 30_000
/** Chromium's PDF viewer does not say when it has drawn the file. */
const VIEWER_START_MS = 1_500

export async function listPrinters(window: BrowserWindow): Promise<Printer[]> {
  const printers = await window.webContents.getPrintersAsync()
  return printers.map(({ name, displayName }) => ({ name, label: displayName || name }))
}

/** CUPS takes a PDF as it is, and keeps to the size that it is given. */
async function printWithCups(file: string, { printer, widthMm, heightMm }: PrintJob): Promise<void> {
  const media = `media=Custom.${widthMm}x${heightMm}mm`
  await promisify(execFile)('lp', ['-d', printer, '-o', media, '-o', 'print-scaling=none', file], {
    timeout: SPOOL_PATIENCE_MS,
  })
}

async function printWithViewer(file: string, { printer, widthMm, heightMm }: PrintJob): Promise<void> {
  const viewer = new BrowserWindow({ show: false, webPreferences: { plugins: true, sandbox: true } })
  try {
    await viewer.loadFile(file)
    await sleep(VIEWER_START_MS)
    await new Promise<void>((resolve, reject) => {
      const pageSize = { width: Math.round(widthMm * 1000), height: Math.round(heightMm * 1000) }
      viewer.webContents.print(
        { silent: true, deviceName: printer, pageSize, margins: { marginType: 'none' } },
        (printed, reason) => (printed ? resolve() : reject(new Error(reason))),
      )
    })
  } finally {
    viewer.destroy()
  }
}

export async function printPdf(job: PrintJob): Promise<void> {
  const folder = await mkdtemp(path.join(app.getPath('temp'), 'rampe-print-'))
  try {
    const file = path.join(folder, 'rampe.pdf')
    await writeFile(file, job.bytes)
    await (process.platform === 'win32' ? printWithViewer : printWithCups)(file, job)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
