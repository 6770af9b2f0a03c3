import type { Subject } from '@shared/scans/plan'
import type { Desk, DeskStep } from '../core/desk'
import { isCareMode, type CareMode } from '../core/job'
import { askForCaseToCheck, finishCheck, scanForCheck } from './check-case'
import { askForCaseToCount, closeCountedCase, scanForCount } from './count-stock'
import { finishCount } from './finish-count'
import { scanForInspection } from './inspect-piece'
import { scanForWorkshop } from './workshop'

interface CareJob {
  scan(desk: Desk, subject: Subject, code: string): void | Promise<void>
  /** What the command "confirm" does while no question is open. */
  finish?: DeskStep
  openCase?: DeskStep
  closeCase?: DeskStep
}

const CARE_JOBS: Record<CareMode, CareJob> = {
  check: { scan: scanForCheck, finish: finishCheck, openCase: askForCaseToCheck },
  workshop: { scan: scanForWorkshop },
  inspect: { scan: scanForInspection },
  count: {
    scan: scanForCount,
    finish: finishCount,
    openCase: askForCaseToCount,
    closeCase: closeCountedCase,
  },
}

/** How the desk's mode takes scans, if it is one that looks after gear rather than moving it. */
export function careJob(desk: Desk): CareJob | undefined {
  const mode = desk.state.job?.mode
  return isCareMode(mode) ? CARE_JOBS[mode] : undefined
}
