import { IdcardOutlined } from '@ant-design/icons'
import { Alert, Button } from 'antd'
import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { signOut } from '@renderer/api/auth/sign-in'
import { fullName, useUser } from '@renderer/session/session'
import { useBadgeRefusal } from './badge-sign-in'

/** Lies over the job, which is still there afterwards. A modal dialog makes all beneath it inert. */
export function LockScreen(): ReactNode {
  const { t } = useTranslation('station')
  const user = useUser()
  const refusal = useBadgeRefusal(({ text }) => text)
  const dialog = useRef<HTMLDialogElement>(null)
  const show = (): void => void (dialog.current?.open || dialog.current?.showModal())
  useLayoutEffect(show, [])

  return (
    <dialog
      ref={dialog}
      className="lock-screen"
      aria-label={t('lock.title')}
      onCancel={(event) => event.preventDefault()}
      onClose={show}
    >
      <div className="notice">
        <IdcardOutlined aria-hidden />
        <h1>{t('lock.title')}</h1>
        <div>{t('lock.text', { name: fullName(user) })}</div>
        {refusal && <Alert type="error" showIcon title={refusal} />}
        <Button size="large" onClick={() => void signOut()}>
          {t('lock.usePassword')}
        </Button>
      </div>
    </dialog>
  )
}
