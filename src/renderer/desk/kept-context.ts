// The address holds the job. What was scanned for it, such as the open case or the truck, is kept here.
import { platform } from '@renderer/platform/platform'
import { instanceId } from '@renderer/session/session'
import { NO_CONTEXT, type Context, type DeskState } from './core/desk-state'
import { pathOf } from './core/job'

const STORAGE_KEY = 'desk_context'
const KEPT = [...(Object.keys(NO_CONTEXT) as (keyof Context)[]), 'inspection'] as const

interface Kept {
  instanceId: string
  path: string | null
  refusedBadge: string | null
  context: Partial<DeskState>
}

function read(): Kept | null {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as Kept | null
  } catch {
    return null
  }
}

/** As this page found it; only the job that it comes back to gets it. */
let found = read()

export const keptRefusal = (): string | null => found?.refusedBadge ?? null

export function takeKeptContext(path: string): Partial<DeskState> {
  const context = found?.instanceId === instanceId() && found.path === path ? found.context : {}
  found = null
  return context
}

export function keepContext(state: DeskState, before: DeskState): void {
  const isSame = (['job', 'refusedBadge', ...KEPT] as const).every((name) => state[name] === before[name])
  if (isSame) return
  const { job, refusedBadge } = state
  const context = Object.fromEntries(KEPT.map((name) => [name, state[name]]))
  const kept: Kept = { instanceId: instanceId(), path: job && pathOf(job), refusedBadge, context }
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(kept))
    void platform.desktop?.flushStorage()
  } catch (error) {
    console.warn('A reload will forget the open case and the truck.', error)
  }
}
