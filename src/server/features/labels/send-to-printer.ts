import { connect } from 'node:net'

const SILENCE_MS = 10_000

export interface PrinterAddress {
  host: string
  port: number
}

/** `interrupted` means that some labels may have been printed, so nothing is sent again by itself. */
export type Delivery = 'sent' | 'unreachable' | 'interrupted'

const queues = new Map<string, Promise<Delivery>>()

/** Many printers take one connection at a time, so jobs for the same one wait for each other. */
export function sendToPrinter(printer: PrinterAddress, zpl: string): Promise<Delivery> {
  const key = `${printer.host}:${printer.port}`
  const delivery = Promise.resolve(queues.get(key)).then(() => send(printer, zpl))
  queues.set(key, delivery)
  return delivery
}

function send({ host, port }: PrinterAddress, zpl: string): Promise<Delivery> {
  return new Promise((resolve) => {
    let state: Delivery = 'unreachable'
    const socket = connect({ host, port, timeout: SILENCE_MS }, () => {
      state = 'interrupted'
      socket.end(zpl)
    })
    socket.resume()
    socket.on('finish', () => {
      if (state === 'interrupted') resolve('sent')
    })
    socket.on('timeout', () => socket.destroy())
    socket.on('error', () => resolve(state))
    socket.on('close', () => resolve(state))
  })
}
