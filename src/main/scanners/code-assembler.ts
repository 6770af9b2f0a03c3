import { isUtf8 } from 'node:buffer'
import { afterListening } from './listening-time'

/** More than the largest QR code holds. */
const MAX_CODE_BYTES = 8192
/** A scanner holds back what it read while nobody listened, and the system drops the start of that on opening. */
const SETTLE_MS = 300
const LONGEST_PAUSE_MS = 1000

export interface ScanListener {
  onScan(code: string): void
  /** Something was scanned, but may not have arrived whole. */
  onIncomplete(): void
}

/** Joins the parts of one device's codes. A code of which a part may be missing is never delivered. */
export class CodeAssembler {
  private parts: Buffer[] = []
  private size = 0
  private isDoubtful = false
  private isSettled = false
  private stopWaiting: (() => void) | undefined
  /** From then on, what begins to arrive is the start of a code. */
  readonly settled = new Promise<void>((resolve) =>
    afterListening(SETTLE_MS, () => {
      this.isSettled = true
      resolve()
    }),
  )

  constructor(private readonly listener: ScanListener) {}

  add(part: Buffer): void {
    if (part.length === 0) return
    this.size += part.length
    if (!this.isSettled || this.size > MAX_CODE_BYTES) this.doubt()
    if (!this.isDoubtful) this.parts.push(part)
    this.stopWaiting?.()
    // What follows a pause may be this code's end or the next code, and nothing says which.
    this.stopWaiting = afterListening(LONGEST_PAUSE_MS, () => this.doubt())
  }

  /** Spoils the code that is under way, if one is. */
  doubt(): void {
    this.isDoubtful = this.size > 0
  }

  end(): void {
    const { isDoubtful } = this
    // Joined as bytes, because a character can be cut between two parts.
    const bytes = Buffer.concat(this.parts)
    this.stopWaiting?.()
    this.parts = []
    this.size = 0
    this.isDoubtful = false
    const code = bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1').replace(/^\uFEFF|[\r\n]+$/g, '')
    if (isDoubtful) this.listener.onIncomplete()
    else if (code) this.listener.onScan(code)
  }

  /** The end of the code under way will never come. */
  abandon(): void {
    this.doubt()
    this.end()
  }
}
