import { create } from 'zustand'

export type InfoSubject = { article_id: number } | { entity_id: number } | { container_id: number }

/** What the info dialog shows; any screen may open it. */
export const useInfoDialog = create<{ subject: InfoSubject | null }>(() => ({ subject: null }))

export function openInfo(subject: InfoSubject): void {
  useInfoDialog.setState({ subject })
}

export function closeInfo(): void {
  useInfoDialog.setState({ subject: null })
}
