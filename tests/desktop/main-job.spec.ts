import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { expect, startEmptyWarehouse, test } from '../support/desktop'
import { doMainJob } from '../support/main-job'
import { ADMIN, apiAs } from '../support/served-rampe'

test('the main job in the desktop app, on its own data', async ({ desktop }) => {
  test.slow()
  const page = await desktop.launch()
  await startEmptyWarehouse(page)
  await doMainJob({
    page,
    goto: (route) => desktop.goto(route),
    api: async () => apiAs(await desktop.serverUrl(), ADMIN),
    dataDir: path.join(desktop.profile, 'data'),
    async restart() {
      await desktop.quit()
      expect(await readFile(path.join(desktop.profile, 'logs/rampe.log'), 'utf8')).not.toContain('TypeError')
      return desktop.launch()
    },
  })
})
