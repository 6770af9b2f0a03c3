import { browserSecrets } from './browser-secrets'
import type { Platform } from './platform-types'
import { loadSounds, playWithWebAudio } from './web-audio'

const DOWNLOAD_START_MS = 60_000

async function saveFile(name: string, blob: Blob): Promise<void> {
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS)
}

async function copyText(text: string): Promise<void> {
  if (window.isSecureContext) return navigator.clipboard.writeText(text)
  // Plain http has no clipboard API.
  const supplyText = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', supplyText)
  const copied = document.execCommand('copy')
  document.removeEventListener('copy', supplyText)
  if (!copied) throw new Error('The browser refused to copy.')
}

function onWake(listener: () => void): () => void {
  const whenVisible = (): void => {
    if (document.visibilityState === 'visible') listener()
  }
  document.addEventListener('visibilitychange', whenVisible)
  return () => document.removeEventListener('visibilitychange', whenVisible)
}

export function browserPlatform(): Platform {
  let sounds = true
  return {
    isDesktop: false,
    desktop: null,
    serverUrl: async () => '',
    secrets: browserSecrets,
    setPreferences(preferences) {
      sounds = preferences.sounds
      if (sounds) void loadSounds()
    },
    playSound(sound) {
      if (sounds) void playWithWebAudio(sound)
    },
    onScan: () => () => undefined,
    onWake,
    saveFile,
    async printPdf(blob, { name = 'rampe.pdf' }) {
      await saveFile(name, blob)
      return 'saved'
    },
    copyText,
  }
}
