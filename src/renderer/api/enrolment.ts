import { create } from 'zustand'
import { platform } from '@renderer/platform/platform'
import { instanceId } from '@renderer/session/session'
import { api } from './api'

const SECRET_NAME = 'station_secret'

/** The secret that lets badges sign in on this device: null if it is not enrolled, undefined until that is known. */
export const useEnrolment = create<{ secret: string | null | undefined }>(() => ({ secret: undefined }))

export async function storeEnrolment(secret: string | null): Promise<void> {
  if (secret) await platform.secrets.set(instanceId(), SECRET_NAME, secret)
  else await platform.secrets.remove(instanceId(), SECRET_NAME)
  useEnrolment.setState({ secret })
}

/** Only the server's word ends an enrolment; a lost connection does not. */
export async function loadEnrolment(): Promise<void> {
  const secret = await platform.secrets.get(instanceId(), SECRET_NAME)
  useEnrolment.setState({ secret })
  if (!secret) return
  const request = { body: { station_secret: secret }, token: null, quiet: true }
  const answer = await api('POST stations/identify', request).catch(() => undefined)
  if (answer?.station === null) await storeEnrolment(null)
}
