import type { ImportKind } from '@shared/imports/fields'

/** Where each kind's records are listed. */
export const LIST_PATHS: Record<ImportKind, string> = {
  articles: '/admin/articles',
  bundles: '/admin/collections',
  customers: '/admin/customers',
  users: '/admin/users',
}
