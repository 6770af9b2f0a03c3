import { useTranslation } from 'react-i18next'
import { useSession } from '@renderer/session/session'

/** The firm's name, address and contact as lines of text, or a sentence that says they are missing. */
export function useCompany(): string {
  const { t } = useTranslation('legal')
  const settings = useSession((session) => session.settings)
  if (!settings['company.name']) return t('notSet')
  const keys = ['company.name', 'company.address', 'company.phone', 'contact.email', 'company.website']
  return keys
    .map((key) => settings[key])
    .filter(Boolean)
    .join('\n')
}
