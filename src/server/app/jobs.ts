/**
 * Work that would stall scans if it ran on the server's own thread. Each job is loaded when first needed.
 * Input and result cross the thread boundary, so they are plain data; an `ApiError` crosses too.
 */
export const jobs = {
  checkBackup: async () => (await import('@server/features/backup/backup-file')).checkBackup,
  commandSheetPdf: async () => (await import('@server/features/papers/command-sheet')).commandSheetPdf,
  convertTable: async () => (await import('@server/features/exports/convert-table')).convertTable,
  documentFiles: async () => (await import('./documents/makers')).documentFiles,
  exportArticles: async () => (await import('@server/features/exports/export-articles')).exportArticles,
  labelPdf: async () => (await import('@server/features/labels/label-pdf')).labelPdf,
  labelPreview: async () => (await import('@server/features/labels/label-preview')).labelPreview,
  labelZpl: async () => (await import('@server/features/labels/label-zpl')).labelZpl,
  makeBackup: async () => (await import('@server/features/backup/make-backup')).makeBackup,
  makeReport: async () => (await import('@server/features/reports/make-report')).makeReport,
  paperPdf: async () => (await import('@server/features/papers/paper-pdf')).paperPdf,
  readImport: async () => (await import('@server/features/imports/read-import')).readImportInParcels,
  restoreBackup: async () => (await import('@server/features/backup/restore-backup')).restoreBackup,
  surveyStocktake: async () => (await import('@server/features/stocktakes/survey-stocktake')).surveyStocktake,
  writeTable: async () => (await import('@server/base/spreadsheets/write-table')).writeTable,
}

type Listed = { [Name in keyof typeof jobs]: Awaited<ReturnType<(typeof jobs)[Name]>> }

declare module '@server/base/runtime/run-job' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- only an interface can be merged
  interface Jobs extends Listed {}
}
