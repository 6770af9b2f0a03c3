import type { ResourceKey } from 'i18next'

export { default as antdLocale } from 'antd/es/locale/en_GB'
export const files = import.meta.glob<ResourceKey>('../locales/en/*.json', { eager: true, import: 'default' })
