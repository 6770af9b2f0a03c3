import { z } from 'zod'
import { LIMITS } from '../limits'
import { ROLES } from '../roles'
import { email, id, isoInstant, name, password, text } from './fields'
import { defineRoutes } from './route'
import { signInCode } from './two-step'

export const USER_LABELS = ['active', 'not_verified', 'locked', 'tutorial'] as const
export type UserLabel = (typeof USER_LABELS)[number]

export const user = z
  .object({
    id,
    /** Empty for crew who have only a badge. */
    email: z.string(),
    firstname: z.string(),
    lastname: z.string(),
    avatar: z.string().nullable(),
    role: z.enum(ROLES),
    customer_id: id.nullable(),
    customer: z.object({ id, name: z.string() }).nullable(),
    code: z.string(),
    last_login: isoInstant.nullable(),
    labels: z.array(z.enum(USER_LABELS)),
    has_password: z.boolean(),
    is_desk_only: z.boolean(),
    sees_money: z.boolean(),
    has_two_step: z.boolean().optional(),
    /** Only of the signed-in user: the firm requires two-step sign-in of them, and they have the crew's rights at most until then. */
    needs_two_step: z.boolean().optional(),
    /** Only of the signed-in user. */
    recovery_codes_left: z.int().optional(),
    archived: z.boolean(),
    version: z.int(),
  })
  .meta({ id: 'User' })
export type User = z.output<typeof user>

export const issuedToken = z.object({ token: z.string(), expires_at: isoInstant })
export type IssuedToken = z.output<typeof issuedToken>

export const authRoutes = defineRoutes({
  'POST auth/login': {
    summary: 'Sign in; with two-step sign-in and no `code`, the answer is 401 `code_needed`',
    access: 'public',
    body: z.object({
      email: text(254).min(1),
      password: z.string().min(1).max(LIMITS.passwordMaxLength),
      code: signInCode.optional(),
    }),
    response: issuedToken,
  },
  'GET auth/refresh': {
    summary: 'Trade the bearer token, even an expired one, for a new one',
    access: 'public',
    response: issuedToken,
  },
  'GET auth/user': { summary: 'The signed-in user', access: 'user', response: user },
  'POST auth/logout': { summary: 'End this session', access: 'user', response: z.object({}) },
  'POST auth/setup': {
    summary: 'Create the first admin with the code that the server printed',
    access: 'public',
    body: z.object({ setup_code: text(100).min(1), email, password, firstname: name, lastname: name }),
    response: issuedToken,
  },
})
