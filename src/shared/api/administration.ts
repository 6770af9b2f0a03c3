import { z } from 'zod'
import { LIMITS } from '../limits'
import { ROLES } from '../roles'
import {
  acknowledgement,
  archivableQuery,
  email,
  id,
  isoInstant,
  listQuery,
  name,
  pageOf,
  queryFlag,
  recordFields,
  text,
  updateFields,
} from './fields'
import { defineRoutes } from './route'

export const settingList = z.object({ data: z.array(z.object({ key: z.string(), value: z.string() })) })

const settingChange = z.object({
  key: text(100),
  value: z.union([z.string(), z.number().transform(String)]),
  /** The value that the caller last saw; if it is no longer that, the answer is 409. */
  previous: z.string().optional(),
})
export type SettingChange = z.output<typeof settingChange>

export const settingRoutes = defineRoutes({
  'GET settings/all': {
    summary: 'All settings, with passwords masked',
    access: 'admin',
    response: settingList,
  },
  'PUT settings': {
    summary: 'Change the settings named; an empty value restores the default',
    access: 'admin',
    body: z.object({ data: z.array(settingChange).max(LIMITS.perPage) }),
    response: settingList,
  },
})

const waitingMail = z.object({
  id,
  recipient: z.string(),
  subject: z.string(),
  attempts: z.int(),
  /** Null once Rampe has given up. */
  next_attempt_at: isoInstant.nullable(),
  last_error: z.string().nullable(),
  created_at: isoInstant,
})

export const mailRoutes = defineRoutes({
  'POST mails/test': {
    summary: 'Send a mail at once through the saved mail server',
    access: 'admin',
    body: z.object({ to: email }),
    response: acknowledgement,
  },
  'GET mails': {
    summary: 'The mails that are not sent yet',
    access: 'admin',
    query: listQuery.extend({ failed: queryFlag.optional() }),
    response: pageOf(waitingMail),
  },
  'POST mails/{id}/retry': { summary: 'Try a mail again now', access: 'admin', response: z.object({}) },
  'DELETE mails/{id}': { summary: 'Drop a mail unsent', access: 'admin', response: z.object({}) },
})

const apiKey = z
  .object({ ...recordFields, name: z.string(), role: z.enum(ROLES), created_at: isoInstant })
  .meta({ id: 'ApiKey' })
export type ApiKey = z.output<typeof apiKey>
const apiKeyInput = z.object({ name, role: z.enum(ROLES) })

export const apiKeyRoutes = defineRoutes({
  'GET apikeys': {
    summary: 'List API keys',
    access: 'admin',
    query: archivableQuery,
    response: pageOf(apiKey),
  },
  'POST apikeys': {
    summary: 'Create an API key; only this answer shows it',
    access: 'admin',
    body: apiKeyInput,
    response: apiKey.extend({ key: z.string() }),
  },
  'GET apikeys/{id}': { summary: 'One API key', access: 'admin', response: apiKey },
  'PUT apikeys/{id}': {
    summary: "Change an API key's name or role",
    access: 'admin',
    body: apiKeyInput.partial().extend(updateFields),
    response: apiKey,
  },
  'DELETE apikeys/{id}': {
    summary: 'Archive an API key, which stops it at once',
    access: 'admin',
    response: apiKey,
  },
})
