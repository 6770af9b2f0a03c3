import { Form, Input } from 'antd'
import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiBody } from '@shared/api/api'
import { ApiError, asksForCode } from '@renderer/api/transport/api-error'
import { send } from '@renderer/api/transport/send'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { useHasRole } from '@renderer/session/session'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { SignInCodeField } from '@renderer/ui/form/sign-in-code-field'

/** Shorter than the main process keeps a kiosk unlocked. */
const ACCESS_MS = 10 * 60_000

export interface AdminAccess {
  isAdmin: boolean
  /** Of an admin who gave their password on this page; whoever is signed in stays so. */
  token: string | undefined
  ask(): void
  dialog: ReactNode
}

function dropToken(token: string): void {
  send('POST auth/logout', { token }).catch(() => undefined)
}

/** A kiosk asks even an admin who is signed in, since they may have walked away. */
export function useAdminAccess(): AdminAccess {
  const { t } = useTranslation('station')
  const isSignedInAdmin = useHasRole('admin')
  const isKiosk = useStationSettings(({ kiosk }) => kiosk)
  const [token, setToken] = useState<string>()
  const [isAsking, setIsAsking] = useState(false)
  const [needsCode, setNeedsCode] = useState(false)

  useEffect(() => {
    if (!token) return
    const timer = setTimeout(() => setToken(undefined), ACCESS_MS)
    return () => {
      clearTimeout(timer)
      dropToken(token)
      void platform.desktop?.lock()
    }
  }, [token])

  async function unlock(body: ApiBody<'POST auth/login'>): Promise<void> {
    const { token: issued } = await send('POST auth/login', { body }).catch((error: unknown) => {
      if (asksForCode(error)) setNeedsCode(true)
      throw error
    })
    const user = await send('GET auth/user', { token: issued })
    const isAdmin = platform.desktop ? await platform.desktop.unlock(issued) : user.role === 'admin'
    if (isAdmin) return setToken(issued)
    dropToken(issued)
    throw new ApiError(t(user.needs_two_step ? 'unlock.needsTwoStep' : 'unlock.notAdmin'), 403, undefined)
  }

  const dialog = isAsking && (
    <DialogForm
      title={t('unlock.title')}
      submitLabel={t('unlock.submit')}
      requiredMark={false}
      width={420}
      onSubmit={unlock}
      onValuesChange={(changed: object) => 'email' in changed && setNeedsCode(false)}
      onClose={() => setIsAsking(false)}
    >
      <Form.Item name="email" label={t('login:email')} rules={[{ required: true, whitespace: true }]}>
        <Input type="email" autoComplete="off" autoFocus />
      </Form.Item>
      <Form.Item name="password" label={t('login:password')} rules={[{ required: true }]}>
        <Input.Password autoComplete="current-password" />
      </Form.Item>
      {needsCode && <SignInCodeField />}
    </DialogForm>
  )
  return {
    isAdmin: token !== undefined || (isSignedInAdmin && !isKiosk),
    token,
    ask() {
      setNeedsCode(false)
      setIsAsking(true)
    },
    dialog,
  }
}
