import type { CodeAssembler } from './code-assembler'
import { afterListening } from './listening-time'

const END_OF_CODE_MS = 150

/** Cuts a serial scanner's bytes into codes: at CR or LF or, while it has never sent either, at a pause. */
export function serialReader(assembler: CodeAssembler): (bytes: Buffer) => void {
  let sendsLineEnds = false
  let stopWaiting: (() => void) | undefined
  return (bytes) => {
    stopWaiting?.()
    for (const [index, part] of bytes
      .toString('latin1')
      .split(/[\r\n]/)
      .entries()) {
      if (index > 0) {
        sendsLineEnds = true
        assembler.end()
      }
      assembler.add(Buffer.from(part, 'latin1'))
    }
    if (!sendsLineEnds) stopWaiting = afterListening(END_OF_CODE_MS, () => assembler.end())
  }
}
