import { SOUNDS } from '@shared/bridge/constants'
import type { Sound } from '@shared/bridge/types'

let context: AudioContext | undefined
let playing: AudioBufferSourceNode | undefined
const buffers = new Map<Sound, AudioBuffer>()

/** Fetches the sounds ahead of the first scan, so that they also play once the server is gone. */
export async function loadSounds(): Promise<void> {
  const missing = SOUNDS.filter((sound) => !buffers.has(sound))
  await Promise.allSettled(
    missing.map(async (sound) => {
      const response = await fetch(`/sounds/${sound}.wav`)
      // Unlike a real context, this one needs no click or key press first.
      const decoder = new OfflineAudioContext(1, 1, 44_100)
      buffers.set(sound, await decoder.decodeAudioData(await response.arrayBuffer()))
    }),
  )
}

/** A new sound cuts off the one before, so what is heard is always about the latest scan. */
export async function playWithWebAudio(sound: Sound): Promise<void> {
  if (!buffers.has(sound)) await loadSounds()
  const buffer = buffers.get(sound)
  if (!buffer) return
  context ??= new AudioContext({ latencyHint: 'interactive' })
  if (context.state === 'suspended') void context.resume()
  playing?.stop()
  playing = new AudioBufferSourceNode(context, { buffer })
  playing.connect(context.destination)
  playing.start()
}
