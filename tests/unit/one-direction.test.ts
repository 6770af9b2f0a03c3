import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function complaintsOn(filePath: string, specifier: string) {
  const [{ messages }] = await eslint.lintText(`import '${specifier}'\n`, { filePath })
  return messages.filter(({ ruleId }) => ruleId === 'rampe/one-direction').map(({ message }) => message)
}

test.for([
  ['src/server/ledger/stock/new.ts', '@server/features/papers/paper', /may not import upward/],
  ['src/server/base/new/new.ts', '../../app/open-app', /may not import upward/],
  ['src/server/elsewhere/new.ts', '@server/base/errors', /stands on one of the floors/],
  ['src/server/features/care/new.ts', '@server/features/scans/heard', /in a circle/],
  ['src/renderer/station/new.ts', '@renderer/desk/core/desk', /in a circle/],
])('lint refuses %s importing %s', async ([file, specifier, message]) => {
  expect(await complaintsOn(file, specifier)).toEqual([expect.stringMatching(message)])
})

test('lint lets a new folder import downward', async () => {
  expect(await complaintsOn('src/server/features/new/new.ts', '@server/ledger/stock/ledger')).toEqual([])
})
