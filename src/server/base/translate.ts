import { createInstance, type Resource, type ResourceKey } from 'i18next'
import type { MessageParams } from './errors'

export const LANGUAGES = ['de', 'en'] as const
export type Language = (typeof LANGUAGES)[number]

const files = import.meta.glob<ResourceKey>('../locales/*/*.json', { eager: true, import: 'default' })
const resources: Resource = {}
for (const [file, texts] of Object.entries(files)) {
  const [, language = '', namespace = ''] = /(\w+)\/([\w-]+)\.json$/.exec(file) ?? []
  ;(resources[language] ??= {})[namespace] = texts
}

const i18n = createInstance()
// The result is plain text; whoever puts it into markup escapes it there.
void i18n.init({ resources, fallbackLng: 'de', initAsync: false, interpolation: { escapeValue: false } })
i18n.services.formatter?.add('status', (status, lng) => i18n.t(`events:status.${status}`, { lng }))

export function translate(language: Language, key: string, params?: MessageParams): string {
  return i18n.t(key, { lng: language, replace: params, count: params?.count as number | undefined })
}

export function languageOf(acceptLanguage: string | undefined): Language {
  return acceptLanguage?.toLowerCase().startsWith('en') ? 'en' : 'de'
}
