import type { JobName, Lane } from '@server/base/runtime/run-job'

const PAPERS: Lane = { parallel: 2, waiting: 100, heapMegabytes: 1_024, lingers: true }
const LABELS: Lane = { parallel: 2, waiting: 100, heapMegabytes: 1_024, lingers: true }
const EXPORTS: Lane = { parallel: 1, waiting: 8, heapMegabytes: 384 }
const IMPORTS: Lane = { parallel: 1, waiting: 8, heapMegabytes: 1_536, lingers: true }
const STOCKTAKES: Lane = { parallel: 1, waiting: 8, heapMegabytes: 1_536 }
const BACKUPS: Lane = { parallel: 2, waiting: 8, heapMegabytes: 1_024 }

/** A truck waits for its papers, so nothing else may stand before them. */
export const lanes: Record<JobName, Lane> = {
  checkBackup: BACKUPS,
  commandSheetPdf: PAPERS,
  convertTable: EXPORTS,
  documentFiles: PAPERS,
  exportArticles: EXPORTS,
  labelPdf: LABELS,
  labelPreview: LABELS,
  labelZpl: LABELS,
  makeBackup: BACKUPS,
  makeReport: EXPORTS,
  paperPdf: PAPERS,
  readImport: IMPORTS,
  restoreBackup: BACKUPS,
  surveyStocktake: STOCKTAKES,
  writeTable: EXPORTS,
}
