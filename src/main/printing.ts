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
/** Windows draws every page before it answers. */
const VIEWER_PATIENCE_MS = 180_000
const VIEWER_POLL_MS = 50
const VIEWER_ANSWER_MS = 1_000
const VIEWER_STATE = 'document.querySelector("pdf-viewer")?.loadState_'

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

/** Electron has no event for this: its page has loaded long before the viewer inside has read the file. */
async function untilViewerHasLoaded(viewer: BrowserWindow): Promise<void> {
  while (!viewer.isDestroyed()) {
    const frames = viewer.webContents.mainFrame.framesInSubtree
    const frame = frames.find(({ url }) => url.startsWith('chrome-extension:'))
    // A frame that is being replaced never answers.
    const state = await Promise.race([
      frame?.executeJavaScript(VIEWER_STATE).catch(() => undefined),
      sleep(VIEWER_ANSWER_MS),
    ])
    if (state === 'success') return
    if (state === 'failed') throw new Error('The PDF cannot be read.')
    await sleep(VIEWER_POLL_MS)
  }
  throw new Error('The PDF did not open.')
}

async function loadAndPrint(viewer: BrowserWindow, file: string, job: PrintJob): Promise<void> {
  await viewer.loadFile(file)
  await untilViewerHasLoaded(viewer)
  const pageSize = { width: Math.round(job.widthMm * 1000), height: Math.round(job.heightMm * 1000) }
  await new Promise<void>((resolve, reject) =>
    viewer.webContents.print(
      { silent: true, deviceName: job.printer, pageSize, margins: { marginType: 'none' } },
      (printed, reason) => (printed ? resolve() : reject(new Error(reason))),
    ),
  )
}

async function printWithViewer(file: string, job: PrintJob): Promise<void> {
  const viewer = new BrowserWindow({
    show: false,
    webPreferences: { plugins: true, sandbox: true, backgroundThrottling: false },
  })
  let deadline: NodeJS.Timeout | undefined
  try {
    await new Promise((resolve, reject) => {
      const silence = new Error(
        `${job.printer} did not confirm the job. Look at its queue before you print again.`,
      )
      deadline = setTimeout(reject, VIEWER_PATIENCE_MS, silence)
      loadAndPrint(viewer, file, job).then(resolve, reject)
    })
  } finally {
    clearTimeout(deadline)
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
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
