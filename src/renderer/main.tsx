import '@fontsource-variable/inter/wght.css'
import './app/styles/base.css'
import './app/styles/page.css'
import './app/styles/lists.css'
import './app/styles/forms.css'
import './app/styles/pictures.css'
import './app/styles/public.css'
import './app/styles/notices.css'
import { createRoot } from 'react-dom/client'
import { startSession } from './api/start-session'
import { App } from './app/app'
import { preloadForOffline } from './app/preload-offline'
import { startI18n } from './i18n/i18n'
import { switchToUpdate } from './platform/web-app'
import { startScannerInput } from './scanner/use-scanner'

startScannerInput()
// Before anything is on screen, an update interrupts nobody.
void switchToUpdate()
  .catch(() => false)
  .then(async (isReloading) => {
    if (isReloading) return
    preloadForOffline()
    void startSession()
    await startI18n()
    createRoot(document.getElementById('root') as HTMLElement).render(<App />)
  })
