import { useLayoutEffect, useRef } from 'react'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import {
  addScanListener,
  areScansHeld,
  deliverScan,
  interceptorFor,
  type ScanListener,
} from './scan-listeners'
import { KeyboardWedge, swallow, type WedgeScan } from './wedge/keyboard-wedge'
import {
  appendLine,
  asksForCode,
  asTextField,
  isNearPassword,
  PASSWORD_FIELD,
  setFieldValue,
  standsAlone,
} from './wedge/text-fields'

/**
 * The listener that was registered last gets each scan; a `fallback` one only if there is no other.
 * A focused text field inside `data-code-field` gets the code instead; a text area collects one per line.
 */
export function useScanner(listener: ScanListener, { enabled = true, fallback = false } = {}): void {
  const latest = useRef(listener)
  useLayoutEffect(() => {
    latest.current = listener
  })
  // A layout effect, so that a screen listens from the moment it can be seen.
  useLayoutEffect(() => {
    if (enabled) return addScanListener((code, readings) => latest.current(code, readings), fallback)
  }, [enabled, fallback])
}

function onKeyboardScan({ code, readings, field, restoreField, suffix }: WedgeScan): boolean {
  if (field && !interceptorFor(code)) {
    if (asksForCode(field) && field instanceof HTMLTextAreaElement) {
      suffix?.preventDefault()
      restoreField()
      appendLine(field, code)
      return true
    }
    if (asksForCode(field)) {
      setFieldValue(field, code)
      if (!standsAlone(field)) suffix?.preventDefault()
      return true
    }
    // While a badge signs in, the login form still has the focus, and the next scan is for the screen after it.
    const followsBadge = areScansHeld() && field.type === 'email'
    if (isNearPassword(field) && !followsBadge) return false
  }
  if (suffix) swallow(suffix)
  restoreField()
  // Only a badge gets here from a password field. The scan after it would be typed there, and tried as the password.
  if (field?.matches(PASSWORD_FIELD)) field.blur()
  deliverScan(code, readings)
  return true
}

function onUsbScan(code: string): void {
  const field = asTextField(document.activeElement)
  if (interceptorFor(code) || !field || !asksForCode(field)) return deliverScan(code, null)
  if (field instanceof HTMLTextAreaElement) return appendLine(field, code)

  setFieldValue(field, code)
  const enter = new KeyboardEvent('keydown', { key: 'Enter', keyCode: 13, bubbles: true, cancelable: true })
  if (field.dispatchEvent(enter) && standsAlone(field)) field.form?.requestSubmit()
  field.dispatchEvent(new KeyboardEvent('keyup', { key: 'Enter', keyCode: 13, bubbles: true }))
}

/** Call once, before the first screen. */
export function startScannerInput(): void {
  new KeyboardWedge({ settings: useStationSettings.getState, onScan: onKeyboardScan }).listen()
  platform.onScan(onUsbScan)
}
