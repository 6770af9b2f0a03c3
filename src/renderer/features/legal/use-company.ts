import { useTranslation } from 'react-i18next'
import { useSession } from '@renderer/session/session'

/** The firm's name, address and contact as lines of text, or a sentence that says they are missing. */
export function useCompany(): string {
  const { t } = useTranslation('legal')
  const settings = useSession((session) => session.settings)
  if (!settings['company.name']) return t('notSet')
  const join = (keys: string[], between: string): string =>
    keys
      .map((key) => settings[key])
      .filter(Boolean)
      .join(between)
  // As on papers, the address for invoices stands in.
  const address = settings['company.address']
    ? [settings['company.address']]
    : [settings['company.street'], join(['company.postalCode', 'company.city'], ' ')]
  const contact = join(['company.phone', 'contact.email', 'company.website'], '\n')
  return [settings['company.name'], ...address, contact].filter(Boolean).join('\n')
}
