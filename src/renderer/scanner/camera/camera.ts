// The camera as a scanner. What it reads takes the same way as any other scan.
import { create } from 'zustand'
import type { Sound } from '@shared/bridge/types'
import { deliverScan } from '../scan-listeners'
import { CodesInView, type Sighting } from './codes-in-view'

/** Whether the person wants it. It stays on from one desk to the next. */
export const useCamera = create(() => ({ isOn: false }))

export const CAMERA_SCAN = 'camerascan'

const PAUSE_MS = 70
const LONGEST_SIDE = 1_280
const VIBRATIONS: Record<Sound, number[]> = { done: [50], selected: [20], error: [160, 70, 160] }

/** It outlives a screen, or the command that has opened the next desk would count there again. */
const inView = new CodesInView()

export function vibrateFor(sound: Sound): void {
  // Safari has no such call.
  if (useCamera.getState().isOn) navigator.vibrate?.(VIBRATIONS[sound])
}

export async function hasCamera(): Promise<boolean> {
  return (
    window.isSecureContext &&
    (await navigator.mediaDevices.enumerateDevices()).some(({ kind }) => kind === 'videoinput')
  )
}

/** Only the part of the picture that is on screen: nobody means a label that they cannot see. */
function shownFrame(video: HTMLVideoElement, canvas: HTMLCanvasElement): ImageData | undefined {
  const { videoWidth, videoHeight, clientWidth, clientHeight } = video
  if (video.readyState < video.HAVE_CURRENT_DATA || clientWidth * clientHeight === 0) return undefined
  const zoom = Math.min(videoWidth / clientWidth, videoHeight / clientHeight)
  const [width, height] = [clientWidth * zoom, clientHeight * zoom]
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height))
  Object.assign(canvas, { width: width * scale, height: height * scale })
  const context = canvas.getContext('2d', { willReadFrequently: true })
  const corner = [(videoWidth - width) / 2, (videoHeight - height) / 2] as const
  context?.drawImage(video, ...corner, width, height, 0, 0, canvas.width, canvas.height)
  return context?.getImageData(0, 0, canvas.width, canvas.height)
}

function read(worker: Worker, frame: ImageData): Promise<Sighting[]> {
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error('The reader did not load.'))
    worker.onmessage = ({ data }: MessageEvent<{ sightings?: Sighting[]; error?: string }>) =>
      data.sightings ? resolve(data.sightings) : reject(new Error(data.error))
    worker.postMessage(frame, [frame.data.buffer])
  })
}

/** Scans until `signal` ends it, and throws if the camera cannot be had or is lost. */
export async function scanWith(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onTrack: (track: MediaStreamTrack) => void,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1_920 }, height: { ideal: 1_080 } },
  })
  const [track] = stream.getVideoTracks()
  if (signal.aborted || !track) return track?.stop()
  signal.addEventListener('abort', () => track.stop())
  video.srcObject = stream
  onTrack(track)
  const canvas = document.createElement('canvas')
  let worker: Worker | undefined
  try {
    while (!signal.aborted) {
      if (track.readyState === 'ended') throw new DOMException('The camera has stopped.', 'NotReadableError')
      const frame = shownFrame(video, canvas)
      // Made with its first frame, so that its failure to load is heard.
      if (frame)
        worker ??= new Worker(new URL('./read-frames.worker.ts', import.meta.url), { type: 'module' })
      const sightings = frame && worker && (await read(worker, frame))
      const code = sightings && !signal.aborted && inView.look(sightings, performance.now())
      if (code) {
        window.dispatchEvent(new Event(CAMERA_SCAN))
        deliverScan(code, null)
      }
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
    }
  } finally {
    worker?.terminate()
    track.stop()
  }
}
