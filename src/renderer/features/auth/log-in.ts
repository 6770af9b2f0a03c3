import { send } from '@renderer/api/send'
import { loadInstance } from '@renderer/session/instance'
import { signInWithToken } from '@renderer/session/sign-in'

export interface Credentials {
  email: string
  password: string
}

export async function logIn({ email, password }: Credentials): Promise<void> {
  // The page may have been open for days, and the token must be kept for the instance that issues it.
  await loadInstance()
  const { token } = await send('POST auth/login', { body: { email, password } })
  await signInWithToken(token)
}
