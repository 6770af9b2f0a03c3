import {
  BgColorsOutlined,
  CheckOutlined,
  GlobalOutlined,
  CompassOutlined,
  KeyOutlined,
  LogoutOutlined,
  SafetyOutlined,
  SwapOutlined,
} from '@ant-design/icons'
import { Button, Dropdown, type MenuProps } from 'antd'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { signOut } from '@renderer/api/auth/sign-in'
import { APPEARANCES, LANGUAGES, usePreferences } from '@renderer/device/preferences'
import { fullName, useSession, useUser } from '@renderer/session/session'
import { UserAvatar } from '@renderer/ui/basics/user-avatar'

const ChangePasswordDialog = lazy(() => import('@renderer/features/auth/change-password-dialog'))
const TwoStepDialog = lazy(() => import('@renderer/features/auth/two-step-dialog'))
const GuidedTour = lazy(() => import('@renderer/features/tour/guided-tour'))

export function UserMenu(): ReactNode {
  const { t } = useTranslation('shell')
  const user = useUser()
  const isImpersonating = useSession((session) => session.isImpersonating)
  const navigate = useNavigate()
  const preferences = usePreferences()
  const [dialog, setDialog] = useState<'password' | 'twoStep' | 'tour'>()
  const close = (): void => setDialog(undefined)
  const tick = (isChosen: boolean): ReactNode => isChosen && <CheckOutlined aria-label={t('chosen')} />

  const items: MenuProps['items'] = [
    {
      key: 'password',
      icon: <KeyOutlined aria-hidden />,
      label: t('login:changePassword'),
      onClick: () => setDialog('password'),
    },
    // An older server does not know it, and nobody sets it up for someone else.
    user.has_two_step === undefined || !user.has_password || isImpersonating
      ? null
      : {
          key: 'twoStep',
          icon: <SafetyOutlined aria-hidden />,
          label: t('login:twoStep.title'),
          onClick: () => setDialog('twoStep'),
        },
    {
      key: 'move',
      icon: <SwapOutlined aria-hidden />,
      label: t('menu.move'),
      onClick: () => void navigate(`/staff/move?user_id=${user.id}`),
    },
    {
      key: 'tour',
      icon: <CompassOutlined aria-hidden />,
      label: t('tour:start'),
      onClick: () => setDialog('tour'),
    },
    { type: 'divider' },
    ...LANGUAGES.map((language) => ({
      key: language,
      icon: <GlobalOutlined aria-hidden />,
      label: t(`language.${language}`),
      extra: tick(language === preferences.language),
      onClick: () => usePreferences.setState({ language }),
    })),
    { type: 'divider' },
    ...APPEARANCES.map((appearance) => ({
      key: appearance,
      icon: <BgColorsOutlined aria-hidden />,
      label: t(`appearance.${appearance}`),
      extra: tick(appearance === preferences.appearance),
      onClick: () => usePreferences.setState({ appearance }),
    })),
    { type: 'divider' },
    { key: 'out', icon: <LogoutOutlined aria-hidden />, label: t('signOut'), onClick: () => void signOut() },
  ]

  return (
    <>
      <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
        <Button
          type="text"
          className="user-menu"
          data-tour="user-menu"
          aria-haspopup="menu"
          aria-label={t('userMenu', { name: fullName(user) })}
        >
          <UserAvatar user={user} />
          <span className="wide-only">{fullName(user)}</span>
        </Button>
      </Dropdown>
      <Suspense>
        {dialog === 'password' && <ChangePasswordDialog onClose={close} />}
        {dialog === 'twoStep' && <TwoStepDialog onClose={close} />}
        {dialog === 'tour' && <GuidedTour onClose={close} />}
      </Suspense>
    </>
  )
}
