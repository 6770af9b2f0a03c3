import { EditOutlined, MoreOutlined } from '@ant-design/icons'
import { Button, Dropdown, type MenuProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { User, UserLabel } from '@shared/api/auth'
import { startImpersonation } from '@renderer/api/auth/sign-in'
import { useApiMutation } from '@renderer/api/use-api'
import { fullName, useUser } from '@renderer/session/session'
import { toast } from '@renderer/shell/toast'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { useAccountLink } from './use-account-link'
import { UserDialog } from './user-dialog'

export function UserActions({ user, hasMailServer }: { user: User; hasMailServer: boolean }): ReactNode {
  const { t } = useTranslation('users')
  const isSelf = useUser().id === user.id
  const [isEditing, setIsEditing] = useState(false)
  const link = useAccountLink()
  const params = { id: user.id }
  const mail = useApiMutation('POST users/{id}/mail', { params })
  const change = useApiMutation('PUT users/{id}', {
    params,
    onSuccess: () => toast.success(t('common:form.saved')),
  })
  const impersonate = useApiMutation('POST auth/impersonate', {
    body: params,
    onSuccess: ({ token }) => void startImpersonation(token),
  })

  const { confirm } = useDialogs()
  const endTwoStep = useApiMutation('DELETE users/{id}/two-step', { params })
  async function resetTwoStep(): Promise<void> {
    const content = t('twoStep.question', { name: fullName(user) })
    if (
      await confirm({
        title: t('twoStep.reset'),
        content,
        okText: t('twoStep.do'),
        okButtonProps: { danger: true },
      })
    )
      endTwoStep.mutate({})
  }

  const isLocked = user.labels.includes('locked')
  const isUnverified = user.labels.includes('not_verified')
  const isBarred = isLocked || user.archived
  const toggle = (label: UserLabel) => (): void => {
    const labels = user.labels.includes(label)
      ? user.labels.filter((other) => other !== label)
      : [...user.labels, label]
    change.mutate({ body: { labels, version: user.version } })
  }
  const kind = isUnverified || !user.has_password ? 'invite' : 'reset'
  const items: MenuProps['items'] = [
    hasMailServer && user.email
      ? { key: 'mail', label: t(`action.mail.${kind}`), disabled: isBarred, onClick: () => mail.mutate({}) }
      : null,
    {
      key: 'link',
      label: t(user.email ? `action.link.${kind}` : 'action.badge'),
      disabled: isBarred,
      onClick: () => link.show(user),
    },
    isUnverified ? { key: 'verify', label: t('action.verify'), onClick: toggle('not_verified') } : null,
    user.has_two_step && !isSelf
      ? { key: 'twoStep', label: t('twoStep.reset'), onClick: () => void resetTwoStep() }
      : null,
    {
      key: 'impersonate',
      label: t('action.impersonate'),
      disabled: isBarred || isSelf,
      onClick: () => impersonate.mutate({}),
    },
    {
      key: 'lock',
      label: t(isLocked ? 'action.unlock' : 'action.lock'),
      danger: !isLocked,
      disabled: isSelf,
      onClick: toggle('locked'),
    },
  ]

  return (
    <>
      <IconButton Icon={EditOutlined} label={t('common:edit')} onClick={() => setIsEditing(true)} />
      <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
        <Button
          type="text"
          icon={<MoreOutlined aria-hidden />}
          aria-haspopup="menu"
          aria-label={t('action.more', { name: fullName(user) })}
        />
      </Dropdown>
      {isEditing && <UserDialog user={user} onClose={() => setIsEditing(false)} />}
      {link.dialog}
    </>
  )
}
