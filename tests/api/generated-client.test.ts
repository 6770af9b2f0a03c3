// Rampe as a stranger's program meets it: through a client that a public generator makes from the server's description.
import { mkdtempSync, rmSync } from 'node:fs'
import path from 'node:path'
import { createClient } from '@hey-api/openapi-ts'
import { onTestFinished } from 'vitest'
import { ADMIN, expect, test } from '../support/firm'
import { daysFromNow, stockUp } from '../support/gear'

async function generateClient(description: object) {
  const folder = mkdtempSync(path.resolve('out/client-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  await createClient({ input: description, output: folder, logs: { level: 'silent', file: false } })
  return { ...(await import(`${folder}/client.gen.ts`)), api: await import(`${folder}/sdk.gen.ts`) }
}

test('a generated client imports gear, books it, scans it out and back, and fetches the papers', async ({
  firm,
}) => {
  const description = await firm.anonymous.call('GET openapi.json')
  const { client, api } = await generateClient(structuredClone(description))
  client.setConfig({
    baseUrl: firm.url + description.servers[0].url,
    throwOnError: true,
    responseStyle: 'data',
  })
  const { token } = await api.postAuthLogin({ body: ADMIN })
  client.setConfig({ auth: token })

  const warehouse = await api.postWarehouses({ body: { name: 'Lager' } })
  const list = new Blob(['Inventarnummer;Bezeichnung;Anzahl\nLED;Scheinwerfer;4\nXLR;Kabel;20'])
  await api.postImportsArticles({ query: { warehouse_id: warehouse.id }, body: list })
  const { data: articles } = await api.getArticles()
  const [start_at, end_at] = daysFromNow(1, 2)
  const { id } = await api.postEvents({ body: { name: 'Stadtfest', start_at, end_at } })
  const lines = articles.map((article) => ({ article_id: article.id, amount: 3 }))
  await api.putEventsByIdCart({ path: { id }, body: { lines } })
  const setStatus = (status: string) => api.postEventsByIdStatus({ path: { id }, body: { status } })
  await setStatus('confirmed')
  const free = await api.getAvailability({
    query: { from: start_at, to: end_at, article_id: articles.map((article) => article.id) },
  })
  expect(free.data.map(({ available }) => available).sort()).toEqual([1, 17])

  async function scanAll(direction: string) {
    for (const code of ['LED', 'XLR', 'XLR']) {
      const headers = { 'Idempotency-Key': `${direction}-${code}` }
      const { result } = await api.postScans({ headers, body: { code, direction, event_id: id, amount: 3 } })
      expect(result).toBe('done')
    }
  }
  await scanAll('pack')
  await setStatus('shipping')
  await scanAll('return')
  await setStatus('closed')
  const tally = { packed: 3, returned: 3, out: 0 }
  expect((await api.getEventsByIdPackingList({ path: { id } })).lines).toMatchObject([tally, tally])
  expect((await api.getEvents({ query: { status: ['draft', 'closed'] } })).data).toMatchObject([{ id }])
  await expect(api.getEventsById({ path: { id: id + 1 } })).rejects.toMatchObject({ error: 'not_found' })

  const [note] = (await api.getDocuments({ query: { event_id: id, kind: ['quote', 'delivery_note'] } })).data
  const pdf = await api.getDocumentsByIdPdf({ path: { id: note.id } })
  expect([pdf.type, await pdf.slice(0, 5).text()]).toEqual(['application/pdf', '%PDF-'])
  expect(await api.getExportsArticles({ query: { format: 'csv' } })).toContain('Scheinwerfer')
  const workbook = await api.getExportsArticles({ query: { format: 'xlsx' } })
  expect(Object.keys(description.paths['/exports/articles'].get.responses[200].content)).toContain(
    workbook.type,
  )
}, 120_000)

test('a list in a query may be repeated, joined by commas, or both', async ({ firm }) => {
  const gear = await stockUp(firm.call)
  const ids = []
  for (const name of ['A', 'B', 'C', 'D']) ids.push((await gear.article(name, 0)).id)
  const [a, b, c] = ids
  for (const query of [
    `ids=${a},${b},${c}`,
    `ids=${a}&ids=${b}&ids=${c}`,
    `ids=&ids=${a},${b}&ids=${c}&page=1&page=2`,
  ])
    expect((await firm.call(`GET articles?${query}`)).data.map(({ name }) => name)).toEqual(['A', 'B', 'C'])
  expect((await firm.refusal('GET events?status=draft&status=lost')).errors).toHaveProperty(['status.1'])
})
