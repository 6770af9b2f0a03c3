import { defineConfig } from '@playwright/test'
import { browserOnPath } from './scripts/lib/programs.mjs'

export default defineConfig({
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: { screenshot: 'only-on-failure', actionTimeout: 20_000 },
  projects: [
    {
      name: 'browser',
      testDir: 'tests/e2e',
      outputDir: 'test-results/browser',
      use: {
        locale: 'de-DE',
        timezoneId: 'Europe/Berlin',
        viewport: { width: 1280, height: 800 },
        launchOptions: {
          executablePath: browserOnPath(),
          // Plain http on a name other than localhost, as in a firm's network: the page is no secure context.
          args: ['--host-resolver-rules=MAP rampe.test 127.0.0.1', '--no-proxy-server', '--disable-gpu'],
        },
        // Without a GPU, animations take more time than the pages.
        contextOptions: { reducedMotion: 'reduce' },
      },
    },
    { name: 'desktop', testDir: 'tests/desktop', outputDir: 'test-results/desktop' },
    // Needs `electron-builder --linux --dir` first.
    { name: 'packed', testDir: 'tests/packed', outputDir: 'test-results/packed' },
  ],
})
