import type { Bridge } from '@shared/bridge/channels'
import { browserPlatform } from './browser-platform'
import { desktopPlatform } from './desktop-platform'
import type { Platform } from './platform-types'

declare global {
  interface Window {
    rampe?: Bridge
  }
}

export const platform: Platform = window.rampe ? desktopPlatform(window.rampe) : browserPlatform()
