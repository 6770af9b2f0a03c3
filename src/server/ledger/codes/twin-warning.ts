import { withSwappedYZ } from '@shared/codes/candidates'
import { foldCode } from '@shared/codes/code-text'
import { distinct } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Call } from '@server/base/http/call'
import { translate } from '@server/base/translate'

/** A scanner set to the other keyboard layout swaps Y and Z, and would find the one code for the other. */
export async function withTwinWarning<Answer extends object>(
  { db, language }: Pick<Call, 'db' | 'language'>,
  codes: (string | null | undefined)[],
  answer: Answer,
): Promise<Answer & { warning?: string }> {
  const keys = distinct(codes)
    .map(foldCode)
    .filter((key) => /[YZ]/.test(key))
  const [twin] = await inBatches(keys.map(withSwappedYZ), (batch) =>
    db.selectFrom('codes').select(['key', 'code']).where('key', 'in', batch).limit(1).execute(),
  )
  if (!twin) return answer
  return {
    ...answer,
    warning: translate(language, 'codes:twins', { code: withSwappedYZ(twin.key), twin: twin.code }),
  }
}
