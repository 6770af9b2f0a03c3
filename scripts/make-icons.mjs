// Renders the logo as the icon of the installers, the window and the home screen. Run it after a change and commit the files.
import { readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { browserOnPath } from './lib/programs.mjs'

const ICONS = {
  'resources/icon.png': 1024,
  'src/renderer/public/icon.png': 256,
  'src/renderer/public/icon-512.png': 512,
}

const browser = await chromium.launch({ executablePath: browserOnPath() })
const page = await browser.newPage()
await page.setContent(`<body style="margin: 6%">${readFileSync('src/renderer/public/logo.svg')}</body>`)
for (const [path, size] of Object.entries(ICONS)) {
  await page.setViewportSize({ width: size, height: size })
  await page.screenshot({ path, omitBackground: true })
}
await browser.close()
