import { platform } from '@renderer/platform/platform'
import { CAMERA_SCAN } from '@renderer/scanner/camera/camera'

const ACTIVITY = ['keyup', 'pointerdown', 'wheel', CAMERA_SCAN] as const

/** Calls the listener whenever someone touches the station or scans. Returns how to stop that. */
export function onActivity(listener: () => void): () => void {
  for (const type of ACTIVITY) window.addEventListener(type, listener, { capture: true, passive: true })
  const stopListening = platform.onScan(listener)
  return () => {
    for (const type of ACTIVITY) window.removeEventListener(type, listener, true)
    stopListening()
  }
}
