import type { Locale } from 'antd/es/locale'
import i18next from 'i18next'
import { initReactI18next } from 'react-i18next'
import { usePreferences, type Language } from '@renderer/device/preferences'

const TEXTS = { de: () => import('./texts-de'), en: () => import('./texts-en') }

/** antd's own texts, for the languages loaded so far. */
export const antdLocales: Record<string, Locale> = {}

async function speak(language: Language): Promise<void> {
  const { files, antdLocale } = await TEXTS[language]()
  for (const [file, texts] of Object.entries(files)) {
    i18next.addResourceBundle(language, file.replace(/^.*\/|\.json$/g, ''), texts)
  }
  antdLocales[language] = antdLocale
  document.documentElement.lang = language
  await i18next.changeLanguage(language)
}

/** Each file in `locales/<language>` is a namespace. Only the language in use is loaded. */
export async function startI18n(): Promise<void> {
  await i18next.use(initReactI18next).init({
    resources: {},
    defaultNS: 'common',
    fallbackLng: false,
    // React escapes what it shows.
    interpolation: { escapeValue: false },
    saveMissing: true,
    missingKeyHandler: (_languages, namespace, key) => console.error(`Missing text ${namespace}:${key}`),
  })
  usePreferences.subscribe(({ language }, before) => {
    if (language !== before.language) void speak(language)
  })
  await speak(usePreferences.getState().language)
}
