/**
 * Work that would stall scans if it ran on the server's own thread. Each job is loaded when first needed.
 * Input and result cross the thread boundary, so they are plain data; an `ApiError` crosses too.
 */
export const jobs = {
  checkBackup: async () => (await import('../backup/backup-file')).checkBackup,
  commandSheetPdf: async () => (await import('../papers/command-sheet')).commandSheetPdf,
  convertTable: async () => (await import('../exports/convert-table')).convertTable,
  labelPdf: async () => (await import('../labels/label-pdf')).labelPdf,
  labelPreview: async () => (await import('../labels/label-preview')).labelPreview,
  labelZpl: async () => (await import('../labels/label-zpl')).labelZpl,
  makeBackup: async () => (await import('../backup/make-backup')).makeBackup,
  paperPdf: async () => (await import('../papers/paper-pdf')).paperPdf,
  readImport: async () => (await import('../imports/read-import')).readImport,
  restoreBackup: async () => (await import('../backup/restore-backup')).restoreBackup,
  writeTable: async () => (await import('../tables/write-table')).writeTable,
}

export type JobName = keyof typeof jobs
export type Job<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>
