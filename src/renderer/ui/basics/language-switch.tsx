import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { usePreferences } from '@renderer/device/preferences'

/** For the footer of the pages that have no user menu. */
export function LanguageSwitch(): ReactNode {
  const { t } = useTranslation('shell')
  const other = usePreferences(({ language }) => (language === 'de' ? 'en' : 'de'))
  return (
    <button type="button" lang={other} onClick={() => usePreferences.setState({ language: other })}>
      {t(`language.${other}`)}
    </button>
  )
}
