import type { ResourceKey } from 'i18next'

export { default as antdLocale } from 'antd/es/locale/de_DE'
export const files = import.meta.glob<ResourceKey>('../locales/de/*.json', { eager: true, import: 'default' })
