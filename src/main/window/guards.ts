import { session, shell, type WebContents } from 'electron'
import { z } from 'zod'
import { APP_ORIGIN } from '@shared/bridge/constants'
import { log } from '../base/log'
import { isAppUrl } from './app-protocol'
import { isLocked } from './kiosk'

const GRANTED = ['local-network', 'local-network-access', 'loopback-network', 'clipboard-sanitized-write']
const outsideLink = z.url({ protocol: /^(https?|mailto|tel)$/ }).max(2000)

function openOutside(url: string): void {
  if (isLocked() || !outsideLink.safeParse(url).success) return
  shell.openExternal(url).catch((error) => log.warn(error))
}

/** The window only ever shows Rampe. Links go to the system's browser, and on a kiosk nowhere. */
export function guardWebContents(contents: WebContents): void {
  contents.on('will-navigate', (event, url) => {
    if (isAppUrl(url)) return
    event.preventDefault()
    openOutside(url)
  })
  contents.setWindowOpenHandler(({ url }) => {
    if (isAppUrl(url)) void contents.loadURL(url)
    else openOutside(url)
    return { action: 'deny' }
  })
  contents.on('will-attach-webview', (event) => event.preventDefault())
}

export function guardSession(): void {
  // The camera scans; the microphone has no use.
  const isGranted = (permission: string, url: string, media: (string | undefined)[] = []): boolean =>
    (GRANTED.includes(permission) || (permission === 'media' && media.join() === 'video')) &&
    (url === APP_ORIGIN || isAppUrl(url))
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, permission, decide, details) =>
    decide(isGranted(permission, details.requestingUrl, 'mediaTypes' in details ? details.mediaTypes : [])),
  )
  defaultSession.setPermissionCheckHandler((_contents, permission, origin, { mediaType }) =>
    isGranted(permission, origin, [mediaType]),
  )
  // The spell checker would fetch its dictionaries from the internet.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
}
