// Rampe's scanner code with the real drivers, in a process of its own, as the desktop's main process runs it.
import { createRequire } from 'node:module'
import { Scanners } from '../../src/main/scanners/scanners'
import { listSerialPorts } from '../../src/main/scanners/serial-scanners'

const load = createRequire(__filename)
let serialPorts = []
let busyMs = 0

const scanners = new Scanners({
  loadHid: () => load('node-hid'),
  loadSerial: () => load('serialport'),
  serialPorts: () => serialPorts,
  // Asked once for each report, which lets a test hold the process up between two of them.
  layout() {
    const until = Date.now() + busyMs
    busyMs = 0
    while (Date.now() < until);
    return 'auto'
  },
  onScan: (code) => process.send({ code }),
  onIncomplete: () => process.send({ code: null }),
  onChange: (list) => process.connected && process.send({ list }),
})

const commands = {
  beep: (sound) => scanners.beep(sound),
  beBusyAtNextReport: (ms) => (busyMs = ms),
  listPorts: () => listSerialPorts(load('serialport')),
  choosePorts: (paths) => (serialPorts = paths),
}
process.on('message', async ({ command, input }) =>
  process.send({ answer: (await commands[command](input)) ?? null }),
)
process.on('disconnect', () => scanners.stop())
scanners.start()
