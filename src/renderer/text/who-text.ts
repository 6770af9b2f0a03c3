import i18next from 'i18next'
import type { Sender } from '@shared/api/fields'

/** Who did something, and who sent it in their name if that was someone else. */
export function whoText(user: { name: string } | null, { via_user, api_key }: Partial<Sender>): string {
  const sender = via_user ?? api_key
  if (user && sender) return `${user.name} · ${i18next.t('ledger:via', { name: sender.name })}`
  return (user ?? sender)?.name ?? ''
}
