// A priced document as a letter for a window envelope (DIN 5008, form B).
import { friendlyFormatIBAN } from 'ibantools'
import { dayOf } from '@shared/care/days'
import { distinct } from '@shared/iterables'
import { decimalText } from '@shared/money/pricing'
import { Canvas, type TextStyle } from '@server/base/pdf/canvas'
import { placeCode } from '@server/base/pdf/place-code'
import { numberedTitle, stationeryOf, type DocumentOrder } from '@server/features/documents/draw-document'
import { drawTable } from '@server/features/papers/draw-table'
import { GREY, LEFT, lineHeight, PageFlow, WIDTH } from '@server/features/papers/page-flow'
import type { Bill } from '../stored/bill'
import { billTable } from './bill-table'
import { isClaim, openingOf, paymentSentence, taxSentence, type BillWording } from './bill-wording'

const BODY: TextStyle = { size: 9.5 }
const SMALL: TextStyle = { size: 8, color: GREY }
const WINDOW = { x: 25, y: 57, width: 80, bottom: 92 }
const FACTS = { x: 118, y: 45, label: 32, width: 45 }
const SUMS = { label: 70, amount: 34 }
const CODE_SIDE = 32

function paragraph(flow: PageFlow, text: string | undefined, style = BODY, width = WIDTH): void {
  if (!text) return
  for (const line of flow.wrap(text, width, style)) {
    flow.breakFor(lineHeight(style))
    flow.canvas.text(line, LEFT, flow.y, width, style)
    flow.y += lineHeight(style)
  }
  flow.y += 2.5
}

function drawAddresses(flow: PageFlow, order: DocumentOrder<Bill>, { t, day, language }: BillWording): void {
  const { seller, buyer, event, orderNumber, issuedOn } = order.data
  const top = flow.y
  const { address } = buyer
  const country =
    address &&
    address.country !== seller.country &&
    new Intl.DisplayNames(language, { type: 'region' }).of(address.country)
  const lines = address
    ? [address.street, `${address.postal_code} ${address.city}`, country]
    : [buyer.addressText]
  flow.y = Math.max(top, WINDOW.y)
  const sender = [seller.name, seller.street, `${seller.postal_code} ${seller.city}`.trim()]
    .filter(Boolean)
    .join(' · ')
  flow.y += flow.write(sender, WINDOW.x, WINDOW.width, { size: 6.5, color: GREY }) + 2
  const bottom =
    flow.y +
    flow.write([buyer.name, ...lines].filter(Boolean).join('\n'), WINDOW.x, WINDOW.width, { size: 10.5 }, 14)

  flow.y = Math.max(top, FACTS.y)
  const facts = {
    issued: day(issuedOn),
    event_number: String(event.id),
    customer_number: buyer.number,
    order_number: orderNumber,
    buyer_reference: buyer.reference,
    buyer_vat_id: buyer.vatId,
    period: distinct([event.start, event.end].map((at) => day(dayOf(at, order.timeZone)))).join(' – '),
  }
  for (const [key, value] of Object.entries(facts).filter(([, text]) => text)) {
    flow.write(t(`fact.${key}`), FACTS.x, FACTS.label, { ...BODY, color: GREY }, 1)
    flow.y += flow.write(value, FACTS.x + FACTS.label, FACTS.width, BODY) + 0.7
  }
  flow.y = Math.max(flow.y, bottom, WINDOW.bottom) + 4
}

function sumRowsOf(bill: Bill, { t, money, hundredths }: BillWording): [string, string][] {
  const { net_cents, gross_cents, taxes } = bill.sums
  const total: [string, string] = [t('sum.gross'), money(gross_cents)]
  if (isClaim(bill)) return [total]
  const taxRows = taxes.map((tax): [string, string] => [
    t(tax.category === 'S' ? 'sum.tax' : 'sum.untaxed', {
      rate: hundredths(tax.rate),
      net: money(tax.net_cents),
    }),
    money(tax.tax_cents),
  ])
  return [[t('sum.net'), money(net_cents)], ...taxRows, total]
}

function drawSums(flow: PageFlow, rows: [string, string][]): void {
  const x = LEFT + WIDTH - SUMS.label - SUMS.amount - 1.5
  for (const [index, [label, amount]] of rows.entries()) {
    const style = index === rows.length - 1 ? { size: 11, bold: true } : BODY
    flow.write(label, x, SUMS.label, { ...style, align: 'right' }, 1)
    flow.y += flow.write(amount, x + SUMS.label, SUMS.amount, { ...style, align: 'right' }, 1) + 1.2
  }
  flow.y += 4
}

/** EPC069-12, which banking apps read as a transfer. It knows only euros. */
function paymentCode(
  { seller, sums, currency, dueOn, title }: Bill,
  number: string | null,
): string | undefined {
  const isDue = dueOn && title !== 'quote' && sums.gross_cents > 0
  if (!isDue || !number || !seller.iban || currency !== 'EUR') return undefined
  const name = [...seller.name.replace(/\s+/g, ' ')].slice(0, 70).join('')
  return [
    'BCD',
    '002',
    '1',
    'SCT',
    seller.bic,
    name,
    seller.iban,
    `EUR${decimalText(sums.gross_cents)}`,
    '',
    '',
    number,
  ].join('\n')
}

function drawPayment(
  flow: PageFlow,
  order: DocumentOrder<Bill>,
  isCredit: boolean,
  wording: BillWording,
): void {
  const { t } = wording
  const { seller } = order.data
  const code = isCredit ? undefined : paymentCode(order.data, order.number)
  const width = code ? WIDTH - CODE_SIDE - 6 : WIDTH
  flow.breakFor(code ? CODE_SIDE + 4 : 15)
  const top = flow.y
  if (code) {
    const box = { x: LEFT + WIDTH - CODE_SIDE, y: top - 3, width: CODE_SIDE, height: CODE_SIDE }
    flow.canvas.code(placeCode('qrcode', code, box, 300))
    flow.canvas.text(t('payment.scan'), box.x, box.y + CODE_SIDE - 1, CODE_SIDE, {
      ...SMALL,
      size: 7,
      align: 'center',
    })
  }
  paragraph(flow, paymentSentence(order.data, isCredit, wording), BODY, width)
  const details = {
    representative: seller.representative,
    register: seller.register,
    vat_id: seller.vatId,
    tax_number: seller.taxNumber,
    iban: friendlyFormatIBAN(seller.iban),
    bic: seller.bic,
  }
  const named = Object.entries(details).flatMap(([key, value]) =>
    value ? t(`seller.${key}`, { value }) : [],
  )
  paragraph(flow, named.join(' · '), SMALL, width)
  if (code) flow.y = Math.max(flow.y, top + CODE_SIDE + 4)
}

/** A credit is given with its amounts turned, as it prints them positive. */
export async function drawBill(
  order: DocumentOrder<Bill>,
  isCredit: boolean,
  wording: BillWording,
): Promise<Uint8Array> {
  const { t, time, money } = wording
  const bill = order.data
  const { event } = bill
  const title = numberedTitle(order, t(`title.${bill.title}`))
  const flow = new PageFlow(await Canvas.open(title), stationeryOf(order).letterhead)
  drawAddresses(flow, order, wording)
  paragraph(flow, title, { size: 17, bold: true })
  paragraph(flow, event.name, { size: 11, bold: true })
  flow.y -= 2
  const when = `${time(event.start)} – ${time(event.end)} (${t('days', { count: event.days })})`
  paragraph(flow, [when, event.address.replace(/\s*\n\s*/g, ', ')].filter(Boolean).join(' · '), {
    ...BODY,
    color: GREY,
  })
  paragraph(flow, openingOf(bill, wording))

  const sums = sumRowsOf(bill, wording)
  drawTable(flow, billTable(bill, wording), sums.length * 6)
  flow.y -= 4
  drawSums(flow, sums)
  const sentences = [
    ...distinct(bill.sums.taxes.map(({ category }) => taxSentence(bill, category, wording))),
    ...bill.remarks,
    bill.depositCents ? t('deposit', { amount: money(bill.depositCents) }) : '',
  ]
  for (const sentence of sentences) paragraph(flow, sentence)
  drawPayment(flow, order, isCredit, wording)
  if (bill.terms) {
    flow.breakFor(25)
    flow.y += 3
    paragraph(flow, t('terms'), { ...BODY, bold: true })
    paragraph(flow, bill.terms, { size: 8 })
  }
  flow.drawFooters(`${title} · ${event.name}`)
  return flow.canvas.finish()
}
