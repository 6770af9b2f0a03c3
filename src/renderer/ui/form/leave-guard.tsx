import { Modal } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useBlocker } from 'react-router-dom'
import { useSession } from '@renderer/session/session'

/** Asks before the page is left while `isEdited()` is true. A page can have one. */
export function LeaveGuard({ isEdited }: { isEdited: () => boolean }): ReactNode {
  const { t } = useTranslation()
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && useSession.getState().user !== null && isEdited(),
  )
  useEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => {
      if (isEdited()) event.preventDefault()
    }
    window.addEventListener('beforeunload', ask)
    return () => window.removeEventListener('beforeunload', ask)
  }, [isEdited])

  return (
    <Modal
      open={blocker.state === 'blocked'}
      title={t('form.leaveTitle')}
      okText={t('form.leave')}
      okButtonProps={{ danger: true }}
      cancelText={t('form.stay')}
      onOk={() => blocker.proceed?.()}
      onCancel={() => blocker.reset?.()}
    >
      {t('form.leaveText')}
    </Modal>
  )
}
