import { BadgeDialog, type IssuedBadge } from '@renderer/ui/printing/badge-dialog'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { User } from '@shared/api/auth'
import type { AccountLink } from '@shared/api/users'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { platform } from '@renderer/platform/platform'
import { fullName, useSession } from '@renderer/session/session'
import { useSetting } from '@renderer/session/settings'
import { useDates } from '@renderer/text/dates'
import { SecretDialog } from '@renderer/ui/dialogs/secret-dialog'

export function useHasMailServer(): boolean {
  return (
    useApiQuery('GET settings/all').data?.data.some(
      ({ key, value }) => key === 'mail.host' && value !== '',
    ) ?? false
  )
}

/** Makes a user's invitation, verification or reset link and shows it for copying; for a temp, a badge. */
export function useAccountLink(): { show: (user: User) => void; dialog: ReactNode } {
  const { t } = useTranslation('users')
  const dates = useDates()
  // Unless it has been told, the server does not know under which address people reach it.
  const publicUrl = useSetting('general.publicUrl', '')
  const ownUrl = useSession(({ serverUrl }) => serverUrl) || window.location.origin
  const [shown, setShown] = useState<{ user: User; link: AccountLink; sharedUrl?: string }>()
  const issue = useApiMutation('POST users/{id}/link')
  const [badge, setBadge] = useState<IssuedBadge>()
  const issueBadge = useApiMutation('POST users/{id}/badge')
  const showBadge = (user: User): void =>
    issueBadge.mutate(
      { params: { id: user.id } },
      { onSuccess: (issued) => setBadge({ ...issued, name: fullName(user) }) },
    )
  return {
    show: (user) =>
      !user.email
        ? showBadge(user)
        : issue.mutate(
            { params: { id: user.id } },
            {
              onSuccess: async (link) =>
                setShown({ user, link, sharedUrl: (await platform.desktop?.state())?.sharing?.urls[0] }),
            },
          ),
    dialog: badge ? (
      <BadgeDialog {...badge} onClose={() => setBadge(undefined)} />
    ) : (
      shown && (
        <SecretDialog
          title={t(`link.${shown.link.purpose}`)}
          text={t('link.text', { name: fullName(shown.user), until: dates.dateTime(shown.link.expires_at) })}
          secret={shown.link.url.replace(/^https?:\/\/[^/]+/, publicUrl || shown.sharedUrl || ownUrl)}
          onClose={() => setShown(undefined)}
        />
      )
    ),
  }
}
