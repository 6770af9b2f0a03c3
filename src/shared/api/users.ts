import { z } from 'zod'
import { LIMITS } from '../limits'
import { ROLES } from '../roles'
import { issuedToken, user, USER_LABELS } from './auth'
import {
  acknowledgement,
  archivableQuery,
  email,
  id,
  isoInstant,
  name,
  optionalCode,
  pageOf,
  password,
  picture,
  queryId,
  text,
  updateFields,
} from './fields'
import { defineRoutes } from './route'

const userInput = z.object({
  /** Staff who only sign in with a badge need none. */
  email: z.preprocess((value) => (value === '' ? null : value), email.nullish()),
  firstname: name,
  /** May be empty, as it is for an admin made on the command line. */
  lastname: text(LIMITS.nameLength),
  role: z.enum(ROLES),
  customer_id: id.nullish(),
  /** Without one, a new user is invited by mail. */
  password: password.nullish(),
  code: optionalCode,
  avatar: picture,
  /** Staff who may scan, and do nothing else. */
  is_desk_only: z.boolean().optional(),
  /** For staff. An admin always does. */
  sees_money: z.boolean().optional(),
  /** `active` follows from the others. */
  labels: z.array(z.enum(USER_LABELS)).max(USER_LABELS.length).optional(),
})
export type UserInput = z.output<typeof userInput>
const userUpdate = userInput.partial().extend(updateFields)
export type UserUpdate = z.output<typeof userUpdate>

export const userQuery = archivableQuery.extend({
  role: z.enum(ROLES).optional(),
  customer_id: queryId.optional(),
})
export type UserQuery = z.output<typeof userQuery>

const LINK_PURPOSES = ['invite', 'verify', 'reset'] as const
export type LinkPurpose = (typeof LINK_PURPOSES)[number]

const accountLink = z.object({ purpose: z.enum(LINK_PURPOSES), url: z.string(), expires_at: isoInstant })
export type AccountLink = z.output<typeof accountLink>

const givenEmail = z.object({ email: text(254).min(1) })
const givenLink = givenEmail.extend({ token: text(100).min(1) })
const newPassword = { password, password_confirmation: z.string().max(LIMITS.passwordMaxLength) }
const isRepeated = (body: { password: string; password_confirmation: string }): boolean =>
  body.password === body.password_confirmation
const notRepeated = { path: ['password'], error: 'accounts:not_repeated' }

export const userRoutes = defineRoutes({
  'GET users': { summary: 'List users', access: 'admin', query: userQuery, response: pageOf(user) },
  'POST users': {
    summary: 'Create or invite a user',
    access: 'admin',
    idempotent: true,
    // A fast hash of it must not be stored.
    unhashed: ['password'],
    body: userInput,
    response: user,
  },
  'GET users/{id}': { summary: 'One user', access: 'admin', response: user },
  'PUT users/{id}': {
    summary: 'Change, verify or lock a user',
    access: 'admin',
    body: userUpdate,
    response: user,
  },
  'DELETE users/{id}': { summary: 'Archive a user who holds nothing', access: 'admin', response: user },
  'POST users/{id}/link': {
    summary: 'The invitation, verification or reset link that a user needs next, to pass on by hand',
    access: 'admin',
    response: accountLink,
  },
  'POST users/{id}/mail': { summary: 'Mail a user that link', access: 'admin', response: acknowledgement },
})

export const accountRoutes = defineRoutes({
  'POST auth/reset': {
    summary: 'Ask for a reset link; the answer is the same for every address',
    access: 'public',
    body: givenEmail,
    response: acknowledgement,
  },
  'PUT auth/reset': {
    summary: 'Set a password with a reset or invitation link',
    access: 'public',
    body: givenLink.extend(newPassword).refine(isRepeated, notRepeated),
    response: acknowledgement,
  },
  'POST auth/resend_mail': {
    summary: 'Ask for the verification mail again; the answer is the same for every address',
    access: 'public',
    body: givenEmail,
    response: acknowledgement,
  },
  'POST auth/verify': {
    summary: 'Confirm an address with its link',
    access: 'public',
    body: givenLink,
    response: acknowledgement,
  },
  'POST auth/impersonate': {
    summary: 'A token for acting as another user',
    access: 'admin',
    body: z.object({ id }),
    response: issuedToken,
  },
  'PUT me/password': {
    summary: "Change one's own password, which ends one's other sessions",
    access: 'user',
    body: z
      .object({ current_password: z.string().min(1).max(LIMITS.passwordMaxLength), ...newPassword })
      .refine(isRepeated, notRepeated),
    response: acknowledgement,
  },
  'DELETE me/tutorial': { summary: 'Stop being offered the tour', access: 'user', response: z.object({}) },
})
