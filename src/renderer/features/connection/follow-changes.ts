import { EventSourceParserStream } from 'eventsource-parser/stream'
import type { Topic } from '@shared/changes'
import { api } from '@renderer/api/api'
import { useSession } from '@renderer/session/session'

/** The server says something every five seconds. */
const SILENCE_MS = 12_000
const RECONNECT_MS = 1_000

export interface ChangeListener {
  /** Null when the stream has begun anew, so that anything may have changed. */
  (topics: Topic[] | null): void
}

async function readStream(listener: ChangeListener, stop: AbortSignal): Promise<void> {
  const attempt = new AbortController()
  const abort = (): void => attempt.abort()
  const giveUp = (): void => {
    useSession.setState({ isOnline: false })
    abort()
  }
  stop.addEventListener('abort', abort)
  let watchdog = setTimeout(giveUp, SILENCE_MS)
  try {
    const body = await api('GET changes', {
      responseType: 'stream',
      timeout: 0,
      quiet: true,
      signal: attempt.signal,
    })
    const reader = (body as unknown as ReadableStream<BufferSource>)
      .pipeThrough(new TextDecoderStream(), attempt)
      .pipeThrough(new EventSourceParserStream())
      .getReader()
    listener(null)
    for (let event = await reader.read(); !event.done; event = await reader.read()) {
      clearTimeout(watchdog)
      watchdog = setTimeout(giveUp, SILENCE_MS)
      if (!useSession.getState().isOnline) useSession.setState({ isOnline: true })
      const { topics } = JSON.parse(event.value.data) as { topics: Topic[] }
      if (topics.length > 0) listener(topics)
    }
  } finally {
    clearTimeout(watchdog)
    stop.removeEventListener('abort', abort)
    abort()
  }
}

/** Follows the server's changes, through every loss of the connection, until `stop`. */
export async function followChanges(listener: ChangeListener, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    await readStream(listener, stop).catch(() => undefined)
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS))
  }
}
