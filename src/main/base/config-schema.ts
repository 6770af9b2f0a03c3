import { z } from 'zod'
import { connection, desktopOptions } from '@shared/bridge/types'
import { DEFAULT_PORT } from '@shared/limits'

const port = z.int().min(0).max(65_535)

/** `desktop.json`. An unreadable value falls back by itself, and an unknown one is kept. */
export const configSchema = z.looseObject({
  version: z.int().catch(1),
  connection: connection.nullable().catch(null),
  kiosk: z.boolean().catch(false),
  startWithSystem: z.boolean().catch(false),
  serveStations: z.boolean().catch(false),
  hidLayout: desktopOptions.shape.hidLayout.catch('auto'),
  serialPorts: desktopOptions.shape.serialPorts.catch([]),
  /** The embedded server's port on loopback; 0 until it has had one. */
  port: port.catch(0),
  /** Where other stations connect. */
  sharedPort: port.catch(DEFAULT_PORT),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .nullable()
    .catch(null),
})
export type Config = z.output<typeof configSchema>
