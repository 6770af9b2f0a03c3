import { onTestFinished, vi } from 'vitest'
import { paperPdf } from '@server/features/papers/paper-pdf'
import type { Firm } from '../support/firm'
import { expect, RUNNING, test } from '../support/firm-with-desks'
import { asSettings, startMailServer } from '../support/mail-server'
import { hasPoppler, pagesOf } from '../support/read-pdf'

const bytesOf = async (client, route: string) =>
  Buffer.from(await (await client.raw(`GET ${route}`)).arrayBuffer())

async function atCounter(firm: Firm, gear) {
  const customer = await firm.call('POST customers', { name: 'Stadt', contact: 'roth@example.org' })
  const lamp = await gear.article('LAMP', ['L1', 'L2'])
  const event = await gear.event('Fest', RUNNING, [[lamp, 2]])
  await firm.call(`PUT events/${event.id}`, { customer_id: customer.id })
  for (const code of ['L1', 'L2']) await gear.pack(event, code)
  const line = (amount: number, ...pieces: string[]) => ({
    article_id: lamp.id,
    name: 'LAMP',
    amount,
    pieces,
  })
  const sign = (kind: string, list: object, more = {}, key = String(Math.random())) =>
    firm.call(
      `POST events/${event.id}/signatures`,
      {
        ...{
          kind,
          name: 'Rita Roth',
          strokes: [
            [
              [10, 10],
              [900, 300],
            ],
          ],
          ...more,
        },
        shown: {
          title: 'Fest',
          number: null,
          lines: [],
          cases: [],
          lacking: [],
          damage: [],
          terms: 'Trocken halten.',
          ...list,
        },
      },
      { 'idempotency-key': key },
    )
  return { customer, lamp, event, line, sign }
}

test('signing at the counter hands the gear out, and the signed copy is stored and mailed beside the original', async ({
  firm,
  gear,
}) => {
  const { customer, event, line, sign } = await atCounter(firm, gear)
  const server = await startMailServer()
  onTestFinished(server.stop)
  await firm.call('PUT settings', asSettings(server.settings))
  const signature = await sign('delivery', { lines: [line(2, 'L2', 'L1')] }, { deposit: '200 € bar' })
  expect(signature).toMatchObject({ differs: false, hash: expect.stringMatching(/^[0-9a-f]{64}$/) })
  expect((await firm.call(`GET events/${event.id}`)).status).toBe('shipping')
  expect(
    (await firm.call(`GET events/${event.id}/history`)).data.find(({ kind }) => kind === 'handed_over')
      .detail,
  ).toMatchObject({
    handover: 'collection',
    name: 'Rita Roth',
    pieces: 2,
    deposit: '200 € bar',
  })
  const own = await firm.as('user', { customer_id: customer.id })
  const signed = await bytesOf(own, `signatures/${signature.id}/pdf`)
  expect((await (await firm.as('user')).refusal(`GET signatures/${signature.id}/pdf`)).http).toBe(404)
  await vi.waitFor(() => expect(server.mails).toHaveLength(1), 20_000)
  expect(server.mails[0].files).toEqual([
    { name: expect.stringMatching(/^Lieferschein-LS.*unterschrieben\.pdf$/), bytes: signed },
  ])
  if (!hasPoppler) return
  expect(pagesOf(signed)).toEqual([
    expect.stringMatching(/Abgeholt.*2 LAMP.*Trocken halten\. Vollständig erhalten: Rita Roth/),
  ])
  expect(pagesOf(signed)[0]).not.toContain('200')
  expect(pagesOf(await bytesOf(firm, `documents/${signature.document_id}/pdf`))[0]).not.toContain('Rita Roth')
})

test('a signature under another list than the note is kept with that list, and flagged', async ({
  firm,
  gear,
}) => {
  const { line, sign } = await atCounter(firm, gear)
  const { id, differs } = await sign('delivery', { lines: [line(1, 'L1')] })
  expect(differs).toBe(true)
  expect((await firm.call('GET documents')).data).toMatchObject([{ signatures: [{ id, differs: true }] }])
  if (hasPoppler)
    expect(pagesOf(await bytesOf(firm, `signatures/${id}/pdf`))).toEqual([
      expect.stringMatching(/Unterschriebene Liste.*weicht vom Beleg LS.* 1 LAMP L1 .*Rita Roth/),
      expect.not.stringContaining('Rita Roth'),
    ])
})

test('a return is signed with its damage and loss, under one note for as long as that is true', async ({
  firm,
  gear,
}) => {
  const { event, line, sign } = await atCounter(firm, gear)
  await gear.setStatus(event, 'shipping')
  await gear.giveBack('L1', { defective: true })
  const note = await firm.call(`POST events/${event.id}/documents`, { kind: 'return_note' })
  const list = { lines: [line(1)], lacking: [line(1)], damage: [line(1, 'L1')] }
  expect(await sign('return', list)).toMatchObject({ document_id: note.id, differs: false })
  await gear.giveBack('L2')
  const late = await sign('return', list)
  expect(late.differs).toBe(true)
  expect(late.document_id).not.toBe(note.id)
})

test("a signed note's bytes survive renaming, and a restore of a backup from before it", async ({
  firm,
  gear,
}) => {
  const { event, lamp, line, sign } = await atCounter(firm, gear)
  const backup = await firm.call('POST backups')
  const signAgain = () => sign('delivery', { lines: [line(2, 'L1', 'L2')] }, {}, 'from-the-outbox')
  const { id, document_id } = await signAgain()
  const files = () =>
    Promise.all([`signatures/${id}/pdf`, `documents/${document_id}/pdf`].map((route) => bytesOf(firm, route)))
  const before = await files()
  await firm.call(`PUT articles/${lamp.id}`, { name: 'Leuchte' })
  expect(await bytesOf(firm, `events/${event.id}/papers/delivery-note`)).toEqual(before[1])
  await firm.call(`POST backups/${backup.name}/restore`)
  expect(await files()).toEqual(before)
  expect(await signAgain()).toMatchObject({ id, document_id })
  expect((await firm.call('GET documents')).data).toMatchObject([
    { is_superseded: false, signatures: [{ id }] },
  ])
})

test.skipIf(!hasPoppler)('signature lines never stand alone on a page', async () => {
  const letterhead = { firm: 'Firma', lines: [], logo: '', pictures: {}, pageLabel: '', printedAt: '' }
  const papers = [0, 2, 9].flatMap((termsLines) =>
    Array.from({ length: 14 }, (_, more) => ({
      ...{ title: 'Schein', subtitle: '', code: null, facts: [], signatures: ['Unterschrift'] },
      strokes: more % 2 ? [[[1, 1]]] : undefined,
      terms: termsLines ? { title: 'Bedingungen', text: 'Inhalt\n'.repeat(termsLines).trim() } : undefined,
      tables: [
        {
          columns: [{ heading: '' }],
          rows: Array.from({ length: 21 + more }, () => ({ cells: ['Inhalt'] })),
        },
      ],
    })),
  )
  const pages = pagesOf(await paperPdf({ papers, letterhead }))
  expect(pages.length).toBeGreaterThan(papers.length)
  expect(pages.filter((page) => page.includes('Unterschrift') && !page.includes('Inhalt'))).toEqual([])
})
