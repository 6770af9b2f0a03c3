import { useSession } from '@renderer/session/session'
import { send } from '../transport/send'

const TIMEOUT_MS = 4_000
let isConfirmed = false

/** Asks the server who it is and for its settings. Another instance than before restarts the app. */
export async function loadInstance(): Promise<void> {
  const [meta, { data }] = await Promise.all([
    send('GET meta', { timeout: TIMEOUT_MS }),
    send('GET settings', { timeout: TIMEOUT_MS }),
  ])
  const known = useSession.getState().meta
  if (known && known.instance_id !== meta.instance_id) {
    isConfirmed = false
    window.location.reload()
    // Whoever waits would go on with the other instance's token.
    return new Promise(() => undefined)
  }
  isConfirmed = true
  useSession.setState({ meta, settings: Object.fromEntries(data.map(({ key, value }) => [key, value])) })
}

/** After a start without the server, no token leaves until the server has said that it is the same. */
export async function confirmInstance(): Promise<void> {
  if (!isConfirmed) await loadInstance()
}
