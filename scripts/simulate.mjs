// The long forms of the simulations: npm run simulate -- [--scans N | --warehouse [--days N]] [--seed N] [--database sqlite|postgres]
import { parseArgs } from 'node:util'
import { installAndBuild, run } from './lib/project.mjs'

const { values } = parseArgs({
  options: {
    scans: { type: 'string', default: '100000' },
    warehouse: { type: 'boolean', default: false },
    days: { type: 'string', default: '365' },
    seed: { type: 'string', default: '1' },
    database: { type: 'string', default: 'sqlite' },
  },
})
installAndBuild()
Object.assign(process.env, {
  RAMPE_SIMULATION_SCANS: values.scans,
  RAMPE_SIMULATION_DAYS: values.days,
  RAMPE_SIMULATION_SEED: values.seed,
})
const name = values.warehouse ? 'the books match the warehouse' : 'no scan is lost'
const only = ['tests/simulation', `--testNamePattern=${name}`, `--project=api-${values.database}`]
process.exit(
  run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--silent=false', ...only]) ? 0 : 1,
)
