import { sortBy, sum } from '@shared/iterables'
import { choicesAsked } from '../core/ask'
import type { Desk } from '../core/desk'
import { HIRE_MODES, type HireMode } from '../core/job'
import { switchJob } from '../core/switch-job'
import { text } from '../core/wording'
import { linesOf, openOf, subhiresIn } from './subhires'

export function openSubhire(desk: Desk, subhireId: number, mode: HireMode): void {
  switchJob(desk, { mode, eventId: null, subhireId })
  const subject = linesOf(desk.stock, subhireId)[0]?.supplier
  desk.tell({ tone: 'info', title: text(`mode.${mode}`), subject, details: [text(`ready.${mode}`)] })
}

/** Offers what is yet to come and what is yet to go back, the one whose time is nearest first. */
export async function askForSubhire(desk: Desk): Promise<void> {
  await desk.station.catchUp()
  const tasks = [...subhiresIn(desk.stock).values()].flatMap(([first, ...others]) =>
    HIRE_MODES.flatMap((mode) => {
      if (!first || (mode === 'hire_in' && first.status === 'received')) return []
      const count = sum([first, ...others], (line) => openOf(line, mode))
      return count > 0
        ? [{ ...first, mode, count, at: mode === 'hire_in' ? first.start_at : first.end_at }]
        : []
    }),
  )
  if (tasks.length === 0) return desk.tell({ tone: 'error', title: text('hire.noneOpen') })

  const here = desk.around.warehouseId()
  const choices = sortBy(tasks, (task) => [
    task.warehouse_id !== (here ?? task.warehouse_id),
    task.status === 'inquired',
    Math.abs(task.at - desk.now),
  ]).map(({ subhire_id, supplier, mode, count, at }) => ({
    label: text(`hire.choice.${mode}`, { supplier, count, date: desk.around.dates().date(at) }),
    run: () => openSubhire(desk, subhire_id, mode),
  }))
  desk.tell(choicesAsked({ tone: 'ask', title: text('hire.which') }, choices))
}
