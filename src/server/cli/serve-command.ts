import { InvalidArgumentError } from 'commander'
import { startServer } from '../start-server'
import { appOptions, dataCommand, type DataFlags } from './data-options'

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.')
  return Number(text)
}

export const serveCommand = dataCommand('serve', 'serve the API and the web app')
  .option('--port <number>', 'the port; 0 picks a free one', parsePort, 4680)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--demo', 'fill an empty database with a demo firm')
  .action(async (flags: DataFlags & { port: number; host: string }) => {
    const server = await startServer({ ...appOptions(flags), port: flags.port, host: flags.host })
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () => void server.stop().then(() => process.exit(0)))
    }
    if (server.app.setupCode) console.log(`Set-up code for the first admin: ${server.app.setupCode}`)
    console.log(`Listening on ${server.url}`)
  })
