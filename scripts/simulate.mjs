// The long form of the simulation: npm run simulate -- [--scans N] [--seed N] [--database sqlite|postgres]
import { parseArgs } from 'node:util'
import { installAndBuild, run } from './lib/project.mjs'

const { values } = parseArgs({
  options: {
    scans: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
    database: { type: 'string', default: 'sqlite' },
  },
})
installAndBuild()
Object.assign(process.env, { RAMPE_SIMULATION_SCANS: values.scans, RAMPE_SIMULATION_SEED: values.seed })
const only = ['tests/simulation', '--testNamePattern=no scan is lost', `--project=api-${values.database}`]
process.exit(
  run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--silent=false', ...only]) ? 0 : 1,
)
