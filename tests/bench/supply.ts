// The large firm's second warehouse, transfers and sub-hires.
import { daysFromNow } from '../support/gear'

const LINES = 20

/** In the next 200 days: a transfer every fourth day and a sub-hire every second, of which the first have come. */
export async function addSupply(api, articles: number, scale: number) {
  const branch = await api('POST warehouses', { name: 'Zweigstelle' })
  const supplier = await api('POST suppliers', { name: 'Lichtwerk' })
  const linesOf = (n: number) =>
    Array.from({ length: LINES }, (_, line) => ({
      article_id: 1 + ((n * 53 + line * 211) % articles),
      amount: 2,
    }))
  for (let n = 0; n < 100 * scale; n++) {
    const [start_at, end_at] = daysFromNow((2 * n) % 200, ((2 * n) % 200) + 4)
    const { id } = await api('POST subhires', {
      supplier_id: supplier.id,
      start_at,
      end_at,
      lines: linesOf(n),
    })
    await api(`POST subhires/${id}/status`, { status: 'ordered' })
    if (n < 5) for (const line of linesOf(n)) await api(`POST subhires/${id}/receipts`, line)
    const route = { from_warehouse_id: 1, to_warehouse_id: branch.id, start_at, end_at }
    if (n % 2 === 0) await api('POST transfers', { ...route, lines: linesOf(n + 7), allow_shortage: true })
  }
}
