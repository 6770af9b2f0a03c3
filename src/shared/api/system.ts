import { z } from 'zod'
import { ROLES } from '../roles'
import { settingList } from './administration'
import { isoInstant } from './fields'
import { defineRoutes } from './route'

export const meta = z.object({
  instance_id: z.string(),
  /** Changes when a backup is restored. */
  epoch: z.int(),
  /** The server's release, such as 0.2.0. A station never updates beyond it. */
  version: z.string(),
  api_level: z.int(),
  min_client_level: z.int(),
  now: isoInstant,
  environment: z.string(),
  needs_setup: z.boolean(),
  demo_accounts: z.array(z.object({ role: z.enum(ROLES), email: z.string(), password: z.string() })),
})
export type Meta = z.output<typeof meta>

export const systemRoutes = defineRoutes({
  'GET meta': {
    summary: 'Which server this is, and what it expects of clients',
    access: 'public',
    response: meta,
  },
  'GET health': {
    summary: 'Succeeds if the server runs and can read its database',
    access: 'public',
    response: z.object({ status: z.literal('ok') }),
  },
  'GET openapi.json': {
    summary: 'This description',
    access: 'public',
    response: z.record(z.string(), z.unknown()),
  },
  'GET settings': {
    summary: 'The settings that are no secret',
    access: 'public',
    response: settingList,
  },
})
