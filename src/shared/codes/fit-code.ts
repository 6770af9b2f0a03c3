import { LIMITS } from '../limits'
import { foldCode, isBadge } from './code-text'
import { COMMAND_PREFIX } from './commands'

/** Whether a text can be the code of an article, piece or place. */
export function isFitCode(code: string): boolean {
  const key = foldCode(code)
  return (
    key.length > 0 &&
    key.length <= LIMITS.codeLength &&
    !/\p{Cc}/u.test(key) &&
    !key.startsWith(COMMAND_PREFIX) &&
    !isBadge(key)
  )
}
