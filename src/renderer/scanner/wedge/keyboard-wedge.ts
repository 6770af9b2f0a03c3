// Tells a scanner that acts as a keyboard from a person who types.
import {
  readStrokes,
  type KeyboardLayout,
  type Readings,
  type Stroke,
} from '@renderer/device/keyboard-layouts'
import { GROUP_SEPARATOR, literalStroke, meaningOf } from './key-meaning'
import { asTextField, dropFocus, PASSWORD_FIELD, rememberField, type TextField } from './text-fields'

/** The longest gap between two keys of one scan; Bluetooth scanners come close to it. */
const SCANNER_GAP_MS = 150
/** Outside a text field a person may type a code too, so only a real pause starts afresh. */
const PERSON_GAP_MS = 1000
/** A mean gap that no typist keeps up. */
const MACHINE_PACE_MS = 35
const MIN_BURST_LENGTH = 3
/** A shelf may be called A1. So short a code is told from typing only if it and its suffix come at once. */
const SHORT_CODE_MS = 40
const SILENCE_MS = 250

export interface WedgeScan {
  code: string
  readings: Readings
  /** The text field that the keys went into, and how to take them out again. */
  field: TextField | null
  restoreField(): void
  /** The key that ended it. Whoever takes the scan cancels this. */
  suffix: KeyboardEvent | null
}

export interface WedgeOptions {
  settings(): { keyboardLayout: KeyboardLayout; scanWithoutSuffix: boolean }
  /** Returns whether it took the keys as a scan. */
  onScan(scan: WedgeScan): boolean
}

interface Burst extends Pick<WedgeScan, 'field' | 'restoreField'> {
  strokes: Stroke[]
  altDigits: string
  hasPrefix: boolean
  presses: number
  firstAt: number
  lastAt: number
}

export function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function isScannerPace({ strokes, presses, firstAt, lastAt, field }: Burst): boolean {
  const meanGap = (lastAt - firstAt) / (presses - 1)
  return strokes.length >= MIN_BURST_LENGTH && meanGap <= (field ? MACHINE_PACE_MS : SCANNER_GAP_MS)
}

function isShortCode({ strokes, firstAt }: Burst, suffix: KeyboardEvent): boolean {
  return strokes.length > 1 && suffix.timeStamp - firstAt <= SHORT_CODE_MS
}

function followFocus(burst: Burst, field: TextField | null): Burst {
  const restorers = [burst.restoreField, field && rememberField(field)]
  return { ...burst, field, restoreField: () => restorers.forEach((restore) => restore?.()) }
}

export class KeyboardWedge {
  private burst: Burst | null = null
  private lastScanAt = -Infinity
  private silence: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly options: WedgeOptions) {}

  /** Listens ahead of every other handler, so that a scan's Enter never reaches a button. */
  listen(): void {
    window.addEventListener('keydown', (event) => this.onKeyDown(event), true)
    window.addEventListener('keyup', (event) => this.onKeyUp(event), true)
  }

  private onKeyDown(event: KeyboardEvent): void {
    // Autofill fires key events without a key.
    if (!event.key || !event.isTrusted) return
    const meaning = meaningOf(event)
    if (meaning.kind === 'modifier') return
    const field = asTextField(event.target)
    const gap = event.timeStamp - (this.burst?.lastAt ?? -Infinity)
    if (event.repeat || gap > (field ? SCANNER_GAP_MS : PERSON_GAP_MS)) this.burst = null
    if (this.burst && field !== this.burst.field) {
      // A dialog that opens or closes in the middle of a scan must not cut the code in two.
      this.burst = gap <= MACHINE_PACE_MS ? followFocus(this.burst, field) : null
    }
    const midScan = this.burst !== null && gap <= SCANNER_GAP_MS

    switch (meaning.kind) {
      case 'character':
        return this.onCharacter(event, meaning.stroke, midScan)
      case 'alt-digit':
        this.press(event).altDigits += meaning.digit
        if (!field) swallow(event)
        return
      case 'enter':
      case 'suffix':
        return this.onEnd(event, meaning.kind === 'enter')
      case 'control':
        if (midScan && !field) swallow(event)
        return
      case 'editing':
        this.burst = null
    }
  }

  private onKeyUp(event: KeyboardEvent): void {
    if (event.key !== 'Alt' || !this.burst?.altDigits) return
    this.burst.strokes.push(literalStroke(String.fromCharCode(Number(this.burst.altDigits))))
    this.burst.altDigits = ''
  }

  private onCharacter(event: KeyboardEvent, stroke: Stroke, midScan: boolean): void {
    const field = asTextField(event.target)
    if (stroke.key === '[' && !field?.matches(PASSWORD_FIELD)) {
      swallow(event)
      dropFocus()
      this.burst = null
      return
    }
    // On their own, these are a person pressing a button or zooming.
    if (stroke.key === ' ' && !this.burst) return
    if (stroke.key === GROUP_SEPARATOR && !midScan) return

    const burst = this.press(event)
    if (stroke.key === GROUP_SEPARATOR || (midScan && !field)) swallow(event)
    if (this.isGarbledPrefix(stroke)) {
      // In a text field only the pace will tell whether this was a person's ü.
      Object.assign(burst, { strokes: [], hasPrefix: true })
      if (!field) dropFocus()
    } else {
      burst.strokes.push(stroke)
    }
  }

  /** The `[` of a US scanner, as a German computer reads it. */
  private isGarbledPrefix({ key, code, shift }: Stroke): boolean {
    const isGermanScanner = this.options.settings().keyboardLayout === 'de'
    return code === 'BracketLeft' && !shift && key.toLowerCase() === 'ü' && !isGermanScanner
  }

  private press(event: KeyboardEvent): Burst {
    const field = asTextField(event.target)
    const burst = (this.burst ??= {
      field,
      restoreField: field ? rememberField(field) : () => undefined,
      strokes: [],
      altDigits: '',
      hasPrefix: false,
      presses: 0,
      firstAt: event.timeStamp,
      lastAt: event.timeStamp,
    })
    burst.presses += 1
    burst.lastAt = event.timeStamp

    clearTimeout(this.silence)
    if (this.options.settings().scanWithoutSuffix) {
      this.silence = setTimeout(() => {
        if (this.burst === burst && isScannerPace(burst)) this.finish(burst, null)
      }, SILENCE_MS)
    }
    return burst
  }

  private onEnd(event: KeyboardEvent, isEnter: boolean): void {
    const { burst } = this
    this.burst = null
    if (!burst?.strokes.length) {
      // The second half of a CR LF.
      if (event.timeStamp - this.lastScanAt <= MACHINE_PACE_MS * 2) swallow(event)
    } else if (isScannerPace(burst) || isShortCode(burst, event) || (isEnter && !burst.field)) {
      this.finish(burst, event)
    }
  }

  private finish({ strokes, field, restoreField, hasPrefix }: Burst, suffix: KeyboardEvent | null): void {
    this.burst = null
    const readings = readStrokes(strokes)
    const code = readings[this.options.settings().keyboardLayout]
    if (!this.options.onScan({ code, readings, field, restoreField, suffix })) return
    if (suffix) this.lastScanAt = suffix.timeStamp
    if (hasPrefix) dropFocus()
  }
}
