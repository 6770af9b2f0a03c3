import { expect, test } from 'vitest'
import { codeCandidates } from '@shared/codes/candidates'
import { gtinIn } from '@shared/codes/gtin'

const GTIN = '04006381333931'
const GS = '\u001d'

test.each([
  '4006381333931',
  `01${GTIN}10LOT`,
  `${GS}01${GTIN}`,
  `(01)${GTIN}(10)LOT`,
  `(10)LOT(17)271231(01)${GTIN}`,
  `1727123101${GTIN}`,
  `00340063810000000017310200125001${GTIN}21A`,
  `10LOT7${GS}21SERIAL${GS}1127010101${GTIN}`,
  `https://id.example.org/01/${GTIN}`,
  `HTTPS://EXAMPLE.ORG/SHOP/01/${GTIN}/10/LOT?17=271231`,
  'https://example.org/gtin/4006381333931#top',
])('%j gives its GTIN, also after an AIM id', (text) => {
  expect(gtinIn(text)).toBe(GTIN)
  expect(codeCandidates(`]d2${text}`)).toContain(GTIN)
})

test.each([
  ['a lot that looks like a field', `1001${GTIN}`],
  ['the GTIN of what a pallet holds', `02${GTIN}3712`],
  ['a wrong check digit', 'https://example.org/01/04006381333932'],
  ['digits in a query', `https://example.org/?next=/01/${GTIN}`],
  ['more digits than a GTIN has', `https://example.org/01/${GTIN}5`],
])('%s gives none', (_name, text) => {
  expect(gtinIn(text)).toBeNull()
})

test('a Digital Link is read from a US scanner on a German computer', () => {
  expect(codeCandidates(`httpsÖ--example.org-01-${GTIN}`)).toContain(GTIN)
})
