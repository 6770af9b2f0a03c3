import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useMayBook } from '@renderer/session/use-may-book'
import { AddButton } from '@renderer/ui/list/add-button'

export function NewEventButton({ query }: { query?: URLSearchParams }): ReactNode {
  const { t } = useTranslation()
  const to = query ? `/events/add?${query}` : '/events/add'
  return useMayBook() && <AddButton to={to}>{t('shell:menu.newEvent')}</AddButton>
}
