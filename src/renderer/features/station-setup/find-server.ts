import { DEFAULT_PORT } from '@shared/limits'
import type { ServerProbe } from '@shared/bridge/types'
import type { Desktop } from '@renderer/platform/platform-types'

/** People paste the address of any page, or type a bare host. Encrypted comes before plain. */
function originsFor(typed: string): string[] {
  const host = typed.split('/')[0] ?? ''
  const hosts = /:\d+$/.test(host) ? [host] : [`${host}:${DEFAULT_PORT}`, host]
  const guesses = ['https', 'http'].flatMap((scheme) => hosts.map((guess) => `${scheme}://${guess}`))
  try {
    // Chromium escapes what no host name may hold, where others refuse it.
    return (typed.includes('://') ? [typed] : guesses)
      .map((address) => new URL(address).origin)
      .filter((origin) => /^https?:[^%]+$/.test(origin))
  } catch {
    return []
  }
}

/** Undefined if what was typed is no address. */
export async function findServer(
  desktop: Desktop,
  typed: string,
): Promise<{ url: string; probe: ServerProbe } | undefined> {
  const answers = []
  for (const url of originsFor(typed)) {
    const answer = { url, probe: await desktop.probe(url, null) }
    if (['ok', 'untrusted'].includes(answer.probe.result)) return answer
    answers.push(answer)
  }
  return answers.find(({ probe }) => probe.result === 'not_rampe') ?? answers[0]
}
