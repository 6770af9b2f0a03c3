import { expect, installClock, test } from '../support/browser'
import { deskOn } from '../support/desk'

test('a desk whose storage another page holds says so, and starts once it is free', async ({
  page,
  context,
  api,
  signIn,
}) => {
  const other = await context.newPage()
  await signIn('admin', other)
  await other.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open(name).onupgradeneeded = ({ target }) => {
          const store = target.result.createObjectStore('never-finished')
          const hold = () =>
            (store.count().onsuccess = () => (globalThis.isDone ? target.transaction.abort() : hold()))
          resolve(void hold())
        }
      }),
    `rampe-${(await api('GET meta')).instance_id}`,
  )
  await installClock(page)
  await page.goto('/staff/move')
  await expect(deskOn(page).verdict).toContainText('Bestand wird geladen')
  await page.clock.fastForward('00:16')
  await expect(page.getByText('Schließen Sie diesen Tab')).toBeVisible()
  await other.evaluate(() => (globalThis.isDone = true))
  await deskOn(page).isReady()
})
