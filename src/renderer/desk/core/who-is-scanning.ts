import type { Desk } from './desk'
import { text } from './wording'

/** After a refused badge, the next scans may be anybody's. None is booked until that is cleared up. */
export function askWhoIsScanning(desk: Desk, refusedCode?: string): void {
  const { around, state } = desk
  const goOn = (): void => {
    desk.set({ refusedBadge: null })
    desk.tell({ tone: 'info', title: text('who.is', { name: around.userName() }) })
  }
  const choices = [
    { label: text('who.goOn', { name: around.userName() }), run: goOn },
    { label: text('who.signOut'), run: () => around.signOut() },
  ]
  const notice = {
    tone: 'error' as const,
    title: text('who.ask'),
    details: [state.refusedBadge ?? '', text('who.how')],
    question: { choices, isOnBadge: true },
  }
  if (refusedCode) desk.tellUnbooked({ ...notice, subject: text('who.notBooked', { code: refusedCode }) })
  else desk.tell(notice)
}
