import { createContext, useContext } from 'react'
import type { Line, Section } from '@shared/api/lines'
import type { Edit } from '../lines/use-edits'

export type PlannerDialog =
  | { kind: 'paste'; text: string }
  | { kind: 'copy'; section?: Section }
  | { kind: 'tax'; line: Line }
  | { kind: 'swap' | 'child'; line: Line }

/** What a row can do. It never changes, so that a row is redrawn only when its own line does. */
export interface RowActions {
  eventId: number
  save(edit: Edit): Promise<boolean>
  /** Folds or unfolds what is under a row, or shows its notes. */
  toggle(key: string): void
  open(dialog: PlannerDialog): void
}

export const RowActionsContext = createContext<RowActions | null>(null)

export function useRowActions(): RowActions {
  const actions = useContext(RowActionsContext)
  if (!actions) throw new Error('Only the planner has rows.')
  return actions
}
