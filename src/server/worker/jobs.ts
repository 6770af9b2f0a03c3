/**
 * Work that would stall scans if it ran on the server's own thread. Each job is loaded when first needed.
 * Input and result cross the thread boundary, so they are plain data; an `ApiError` crosses too.
 */
export const jobs = {
  verifyLedger: async () => (await import('../stock/verify')).verifyLedgerAt,
}

export type JobName = keyof typeof jobs
export type Job<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>
