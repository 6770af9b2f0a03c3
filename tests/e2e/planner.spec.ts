import { expect, test } from '../support/browser'
import { COMMAND, deskOn } from '../support/desk'
import { daysFromNow, stockUp } from '../support/gear'

test.use({ viewport: { width: 1440, height: 900 } })

test('a planner builds 60 lines by keyboard alone, and changes them while the crew packs', async ({
  page,
  api,
  browser,
  signIn,
  baseURL,
}) => {
  test.setTimeout(240_000)
  const gear = await stockUp(api)
  const names = Array.from({ length: 20 }, (_, index) => `Gerät ${String.fromCharCode(65 + index).repeat(2)}`)
  const rows = names.map((name, index) => `G${index};${name};100;R1;${index === 0 ? '2 × Safety' : ''}`)
  await api(
    'POST imports/articles',
    Buffer.from(['Artikelnummer;Bezeichnung;Menge;Regal;Zubehör', 'S;Safety;100;R1;', ...rows].join('\n')),
  )
  const event = await gear.event('Festival', daysFromNow(5, 6), [])
  async function planned() {
    const { sections, lines } = await api(`GET events/${event.id}/lines`)
    const sectionOf = (line) => sections.find(({ id }) => id === line.section_id)?.name
    return lines
      .filter((line) => !line.parent_id)
      .map((line) => `${sectionOf(line)}: ${line.amount} ${line.name}${line.note}`)
  }
  await signIn()
  await page.goto(`/events/cart/${event.id}`)
  const entry = page.getByRole('combobox', { name: 'Artikel suchen oder scannen' })
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  async function enter(...texts: string[]) {
    for (const text of texts) {
      await page.keyboard.insertText(text)
      await press('Enter')
    }
  }

  await expect(entry).toBeFocused()
  for (const stage of ['Haupt', 'Zelt']) {
    await enter(`# ${stage}`)
    for (const name of names) await enter(name, '2')
  }
  await enter('# Bar', '> Strom links', '+ Tontechnik', '3')
  await expect.poll(async () => (await planned()).length, { timeout: 60_000 }).toBe(42)
  const pasted = names
    .slice(0, 18)
    .map((name) => `5\t${name}`)
    .join('\n')
  await entry.evaluate((input, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  }, pasted)
  await expect(page.getByRole('button', { name: '18 Zeilen übernehmen' })).toBeFocused()
  await press('Enter')
  await expect(page.getByText('60 Positionen')).toBeVisible()
  expect(await planned()).toEqual([
    ...['Haupt', 'Zelt'].flatMap((stage) => names.map((name) => `${stage}: 2 ${name}`)),
    'Bar: 1 Strom links',
    'Bar: 3 Tontechnik',
    ...names.slice(0, 18).map((name) => `Bar: 5 ${name}`),
  ])
  const inView = await page.locator('.planner-sheet').evaluate((sheet) => {
    const { top, bottom } = sheet.getBoundingClientRect()
    const rowHeight = sheet.querySelector('[data-line]')!.getBoundingClientRect().height
    return (Math.min(bottom, innerHeight) - top) / rowHeight - 2
  })
  expect(inView).toBeGreaterThanOrEqual(26)

  const station = await (await browser.newContext({ baseURL })).newPage()
  await signIn('admin', station)
  await station.goto(`/staff/events/${event.id}/shipping`)
  const desk = deskOn(station)
  await desk.isReady()
  await desk.scan('G19', 'Gepackt')
  await desk.scan('G17', 'Gepackt')

  // The last line gets more and a note, and moves up; the one that was above it goes.
  await expect(entry).toBeFocused()
  await press('ArrowDown')
  await enter('9')
  await press('Tab')
  await enter(' für den DJ')
  await press('Alt+ArrowUp')
  await expect(page.locator('[data-line]').last()).toContainText(names[16])
  await press('Shift+Tab', 'ArrowDown')
  await enter('0')
  await expect
    .poll(async () => (await planned()).slice(-2))
    .toEqual([`Bar: 5 ${names[15]}`, `Bar: 9 ${names[17]}für den DJ`])
  await expect(page.locator('[data-line]').last().getByLabel('Menge')).toBeFocused()
  await expect(page.getByText('Nicht geändert')).toHaveCount(0)

  const changes = station.locator('.late-changes')
  await expect(changes).toContainText(`−5 ${names[16]}, +4 ${names[17]}`)
  await desk.scan('G0', 'Gepackt')
  await desk.scan(COMMAND.confirm, 'zur Kenntnis')
  await expect(changes).toBeHidden()
  await station.getByRole('switch', { name: 'Abschnitte' }).click()
  await expect(station.getByRole('region', { name: 'Packliste' }).getByRole('heading').first()).toHaveText(
    'Haupt',
  )
  await station.context().close()
})
