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
import { startScannerInput } from './scanner/use-scanner'

startScannerInput()
preloadForOffline()
void startSession()
void startI18n().then(() => createRoot(document.getElementById('root') as HTMLElement).render(<App />))
