import { setImmediate as yieldToOthers } from 'node:timers/promises'

/** With 25 columns a row, this stays under both databases' limit on parameters. */
const BATCH_SIZE = 500

/** Runs `work` on each batch, letting other requests in between, which the SQLite driver alone would not. */
export async function inBatches<Item, Result = never>(
  items: readonly Item[],
  work: (batch: Item[]) => Promise<Result[] | void>,
): Promise<Result[]> {
  const results: Result[] = []
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    if (start > 0) await yieldToOthers()
    for (const result of (await work(items.slice(start, start + BATCH_SIZE))) ?? []) results.push(result)
  }
  return results
}

/** For long reckoning: the items a few at a time, letting waiting scans through after each turn. */
export async function* inTurns<Item>(items: readonly Item[], size: number): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    yield items.slice(start, start + size)
    await yieldToOthers()
  }
}
