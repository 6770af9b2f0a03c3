// Whether a verdict would be seen. Nothing is booked while it would not.
import { useLayoutEffect } from 'react'
import { text } from './core/wording'
import { toast } from '@renderer/shell/toast'

const LOADING_PATIENCE_MS = 20_000
const LOOK_INTERVAL_MS = 10

const onScreen = { panel: 0, crash: 0 }

export function useOnScreen(what: keyof typeof onScreen): void {
  useLayoutEffect(() => {
    onScreen[what]++
    return () => void onScreen[what]--
  }, [what])
}

export async function canShowVerdict(isWanted: () => boolean): Promise<boolean> {
  const giveUpAt = Date.now() + LOADING_PATIENCE_MS
  while (onScreen.panel + onScreen.crash === 0 && isWanted() && Date.now() < giveUpAt)
    await new Promise((resolve) => setTimeout(resolve, LOOK_INTERVAL_MS))
  if (onScreen.panel > 0 || !isWanted()) return true
  toast.error(text('notBooked'), text('unseen'))
  return false
}
