import { loadInstance } from '@renderer/api/auth/instance'
import { signInWithToken } from '@renderer/api/auth/sign-in'
import { send } from '@renderer/api/transport/send'

export interface Credentials {
  email: string
  password: string
  code?: string
}

export async function logIn({ email, password, code }: Credentials): Promise<void> {
  // The page may have been open for days, and the token must be kept for the instance that issues it.
  await loadInstance()
  const { token } = await send('POST auth/login', { body: { email, password, code } })
  await signInWithToken(token)
}
