import { verifyLedgerAt } from '@server/ledger/stock/verify'
import { dataCommand, existingAppOptions, type DataFlags } from './data-options'

export const verifyCommand = dataCommand(
  'verify',
  'replay the ledger and compare it with every balance',
).action(async (flags: DataFlags) => {
  const { moves, differences } = await verifyLedgerAt(existingAppOptions(flags))
  for (const difference of differences) console.log(difference)
  console.log(
    `Replayed ${moves} moves: ${differences.length ? `${differences.length} differences` : 'every balance agrees'}.`,
  )
  process.exitCode = differences.length ? 1 : 0
})
