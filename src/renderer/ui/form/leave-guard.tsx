import { Modal } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useBlocker, type Location } from 'react-router-dom'
import { useSession } from '@renderer/session/session'

interface LeaveGuardProps {
  isEdited: () => boolean
  /** A query parameter whose change also leaves the form, such as `tab`. */
  param?: string
}

/** Asks before the page is left while `isEdited()` is true. A page can have one. */
export function LeaveGuard({ isEdited, param = '' }: LeaveGuardProps): ReactNode {
  const { t } = useTranslation()
  const screenOf = ({ pathname, search }: Location): string =>
    `${pathname} ${new URLSearchParams(search).get(param)}`
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      screenOf(currentLocation) !== screenOf(nextLocation) &&
      useSession.getState().user !== null &&
      isEdited(),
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
