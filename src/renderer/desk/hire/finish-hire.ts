import { sum } from '@shared/iterables'
import type { Desk } from '../core/desk'
import { listAmounts, text } from '../core/wording'
import { linesOf, openOf } from './subhires'

/** Calls the delivery complete, or closes the sub-hire. What is lacking is named first, and needs a confirmation. */
export async function finishHire(desk: Desk): Promise<void> {
  await desk.station.catchUp()
  const { subhireId = 0, mode: given } = desk.state.job ?? {}
  const mode = given === 'hire_out' ? given : 'hire_in'
  const lines = linesOf(desk.stock, subhireId)
  const [first] = lines
  if (!first) return desk.tell({ tone: 'error', title: text('hire.hasEnded') })
  if (lines.every((line) => line.received === 0))
    return desk.tell({ tone: 'error', title: text('hire.nothingCame') })

  const lacking = lines
    .map((line) => ({ article_id: line.article.id, amount: openOf(line, mode) }))
    .filter(({ amount }) => amount > 0)
  const details =
    lacking.length > 0 ? [text(`hire.lacking.${mode}`, { list: listAmounts(desk, lacking) })] : []
  const run = async (): Promise<void> => {
    const status = mode === 'hire_in' ? 'received' : 'returned'
    await desk.station.request(
      'POST subhires/{id}/status',
      { params: { id: subhireId }, body: { status, settle_remaining: lacking.length > 0 } },
      { kind: 'hire_status', subhireId, status },
    )
    desk.tell({
      tone: lacking.length > 0 ? 'warn' : 'done',
      title: text(`hire.finished.${mode}`),
      subject: first.supplier,
      details,
    })
  }
  if (lacking.length === 0) return run()
  desk.tell({
    tone: 'error',
    title: text('depart.short', { count: sum(lacking, ({ amount }) => amount) }),
    subject: first.supplier,
    details,
    question: { confirm: { label: text('close.anyway'), run } },
  })
}
