import { expect, test } from '../support/browser'
import { scan } from '../support/scanner'

test.use({ data: 'demo' })

const row = (scope, text) => scope.getByRole('row').filter({ hasText: text })

test('the crew finds stock by article, by place and in the tree, and a scan opens what it stands for', async ({
  page,
  api,
  signIn,
}) => {
  await signIn('staff')
  await page.goto('/staff/stock?q=LI-01')
  await expect(row(page, 'Moving Head Spot').getByRole('cell')).toHaveText([
    /Spot/,
    'LI-01',
    '20 in Hauptlager',
    '24',
    '20',
    '4',
    '–',
    '–',
  ])

  await scan(page, 'LI-01-01')
  const piece = page.getByRole('dialog', { name: 'LI-01-01' })
  await expect(piece.getByRole('definition').nth(1)).toHaveText(/Gala der Weserwerft.*CASE-01/)
  await expect(row(piece, 'Zugang')).toContainText('Anna Albers')
  await expect(row(piece, 'Zurückgenommen')).toContainText('in CASE-01')

  await scan(page, 'KA-02')
  await expect(row(page.getByRole('dialog', { name: 'XLR-Kabel 10 m' }), 'CASE-10')).toContainText('20')

  const [outer] = (await api('GET warehouses?q=Außenlager')).data
  await scan(page, outer.code)
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(row(page, 'Absperrgitter')).toContainText('F1')
  await page.getByLabel('Mit dem Inhalt von Regalen').click()
  await expect(page.getByText('Hier liegt gerade nichts.')).toBeVisible()

  await page.getByRole('navigation').getByRole('link', { name: 'Behälter' }).click()
  await page.getByRole('button', { name: 'Inhalt von B3' }).click()
  await page.getByRole('button', { name: 'Inhalt von CASE-09' }).click()
  await page.getByRole('button', { name: 'Inhalt von BOX-01' }).click()
  // The box of 2.5 kg, and four microphones of 350 g.
  await expect(page.getByRole('listitem').filter({ hasText: /^\s*BOX-01/ })).toHaveText(
    /4\s*3,9 kg\s*Funk-Handsender\s*4\s*1,4 kg/,
  )

  const [fair] = (await api('GET events?q=Messestand')).data
  await api('POST scans', { code: 'CASE-05', direction: 'pack', event_id: fair.id, force: true })
  await api('POST scans', { code: 'CASE-05', direction: 'return' })
  await scan(page, 'CASE-05')
  await page.getByRole('button', { name: 'Inhalt stimmt' }).click()
  await expect(page.getByText('hat niemand den Inhalt geprüft')).toBeHidden()
  expect((await api('GET containers?unchecked=1&q=CASE-05')).data).toEqual([])

  const [gala] = (await api('GET events?q=Gala der')).data
  await scan(page, gala.code)
  await expect(page).toHaveURL(new RegExp(`/staff/events/${gala.id}/shipping`))
})

test('quick moving follows its two settings, and a scan never presses its buttons', async ({
  page,
  api,
  signIn,
}) => {
  const placeOf = async (string) => (await api('POST search', { string })).article_entity.packable.code
  const open = async (code, settings = {}) => {
    await api('PUT settings', { data: Object.entries(settings).map(([key, value]) => ({ key, value })) })
    await page.goto('/staff/stock')
    await expect(page.getByRole('table')).toBeVisible()
    await scan(page, code)
    return page.getByRole('dialog', { name: code })
  }
  await signIn('staff')

  const washes = await open('CASE-04', { 'general.disableQuickMoveConfirmation': '0' })
  const question = page.getByRole('dialog', { name: 'Ein Stück umlagern?' })
  const [minus, plus] = ['herausnehmen', 'hineinlegen'].map((verb) =>
    washes.getByRole('button', { name: `LI-02-07 ${verb}` }),
  )
  await minus.click()
  await question.getByRole('button', { name: 'Abbrechen' }).click()
  expect(await placeOf('LI-02-07')).toBe('CASE-04')
  await minus.click()
  await question.getByRole('button', { name: 'Umlagern' }).click()
  await expect(minus).toBeDisabled()
  expect(await placeOf('LI-02-07')).toBe('A1')
  await plus.click()
  await question.getByRole('button', { name: 'Umlagern' }).click()
  await expect(plus).toBeDisabled()
  expect(await placeOf('LI-02-07')).toBe('CASE-04')

  const trunk = await open('CASE-10', { 'general.disableQuickMoveConfirmation': '1' })
  const cables = row(trunk, 'XLR-Kabel 10 m')
  await expect(cables.getByRole('button', { name: 'hineinlegen' })).toHaveCount(0)
  await cables.getByRole('button', { name: 'herausnehmen' }).click()
  await expect(cables.getByRole('cell').nth(2)).toHaveText('19')
  await page.keyboard.press('Enter')
  await expect(cables.getByRole('cell').nth(2)).toHaveText('18')
  await scan(page, 'KA-02')
  await expect(
    row(page.getByRole('dialog', { name: 'XLR-Kabel 10 m' }), 'CASE-10')
      .getByRole('cell')
      .last(),
  ).toHaveText('18')

  await open('CASE-10', { 'general.enableQuickMoving': '0' })
  await expect(cables.getByRole('cell').nth(2)).toHaveText('18')
  await expect(trunk.getByRole('button', { name: 'herausnehmen' })).toHaveCount(0)
})

test('an unknown code is assigned on the spot, and its dialog swallows no scan', async ({
  page,
  api,
  signIn,
}) => {
  await signIn('staff')
  await page.goto('/staff/containers')
  await expect(page.getByRole('table')).toBeVisible()
  const dialog = page.getByRole('dialog', { name: 'Unbekannter Code' })
  const assignTo = async (name) => {
    await dialog.getByRole('combobox').fill(name)
    await page.locator('.ant-select-item-option').filter({ hasText: name }).click()
    await dialog.getByRole('button', { name: 'Zuordnen' }).click()
  }

  await scan(page, 'FREMD-1')
  await expect(dialog).toContainText('FREMD-1')
  await scan(page, 'A1')
  await expect(page.getByRole('dialog', { name: 'A1' })).toBeVisible()
  await expect(dialog).toBeHidden()

  await scan(page, '4006381333931')
  await assignTo('Hazerfluid')
  await expect(page.getByRole('dialog', { name: 'Hazerfluid 5 l' })).toBeVisible()

  await scan(page, 'FREMD-2')
  await dialog.getByLabel('Für genau dieses Stück').check()
  await assignTo('Nebelmaschine')
  await expect(page.getByRole('dialog', { name: 'FREMD-2 · Nebelmaschine' })).toBeVisible()
  expect((await api('POST search', { string: 'LI-25' })).article.stock).toMatchObject({ total: 4, coded: 1 })

  await page.keyboard.press('Escape')
  await page.getByRole('navigation').getByRole('link', { name: 'Bestand' }).click()
  await page.getByRole('heading', { name: 'Bestand' }).waitFor()
  await scan(page, 'FREMD-3')
  await expect(dialog).toContainText('FREMD-3')
  await page.goBack()
  await expect(dialog).toBeHidden()
})
