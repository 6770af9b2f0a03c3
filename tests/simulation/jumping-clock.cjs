// Loaded into the simulation's server. Its standard input says whether its clock is a year ahead.
const realNow = Date.now
let isAhead = false
process.stdin.on('data', (lines) => (isAhead = String(lines).trim().endsWith('true')))
Date.now = () => realNow() + (isAhead ? 365 * 86_400_000 : 0)
