export const SCAN_RESULTS = [
  'done',
  'duplicate',
  'unknown_code',
  'not_on_list',
  'too_many',
  'elsewhere',
  'needs_piece_code',
  'no_stock',
  'blocked',
  'not_packable',
  'not_out',
  'conflict',
] as const
export type ScanResult = (typeof SCAN_RESULTS)[number]

export const SCAN_DIRECTIONS = ['pack', 'return', 'move', 'label', 'defect', 'repair', 'load'] as const
export type ScanDirection = (typeof SCAN_DIRECTIONS)[number]

/** Whether one confirmation overrides it. */
export function isForceable(result: ScanResult): boolean {
  return result === 'not_on_list' || result === 'too_many' || result === 'elsewhere'
}

/** Nothing moved, because the gear already is where the person wants it. */
export function isHarmless(result: ScanResult): boolean {
  return result === 'duplicate' || result === 'not_out'
}

/** Whether the person, having heard one result, would act wrongly if the other is the truth. */
export function misleads(heard: ScanResult, truth: ScanResult): boolean {
  if (heard === 'done') return truth !== 'done'
  if (isHarmless(heard)) return truth !== 'done' && !isHarmless(truth)
  return truth === 'done'
}
