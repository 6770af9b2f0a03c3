import { z } from 'zod'
import { LIMITS } from '../limits'
import { acknowledgement, text } from './fields'
import { defineRoutes } from './route'

const password = z.string().min(1).max(LIMITS.passwordMaxLength)
/** Six digits from the app, or a recovery code. */
export const signInCode = text(100)
const proof = z.object({ password, code: signInCode.min(1) })
const recoveryCodes = z.object({ recovery_codes: z.array(z.string()) })

export const twoStepRoutes = defineRoutes({
  'POST me/two-step': {
    summary: 'Begin to set up two-step sign-in: a new secret for an authenticator app',
    access: 'user',
    body: proof.pick({ password: true }),
    response: z.object({ secret: z.string(), uri: z.string() }),
  },
  'PUT me/two-step': {
    summary: "Switch two-step sign-in on with the app's first code, which ends all other sessions",
    access: 'user',
    body: proof.pick({ code: true }),
    response: recoveryCodes,
  },
  'POST me/two-step/recovery-codes': {
    summary: 'Replace the recovery codes',
    access: 'user',
    body: proof,
    response: recoveryCodes,
  },
  'POST me/two-step/end': {
    summary: 'Switch two-step sign-in off',
    access: 'user',
    body: proof,
    response: acknowledgement,
  },
  'DELETE users/{id}/two-step': {
    summary: "Switch another user's two-step sign-in off, which ends their sessions",
    access: 'admin',
    response: acknowledgement,
  },
})
