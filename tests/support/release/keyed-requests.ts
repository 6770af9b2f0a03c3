// A request for each route that takes a key and that no desk queues. A refusal is stored under its key like any answer.
import type { Station } from '@renderer/station/station'
import { daysFromNow, from, to } from '../gear'
import type { Api } from '../served-rampe'

type Request = [route: string, body?: unknown, params?: object]

function aboutStock(id: number, shelf: { type: 'Container'; id: number }): Request[] {
  const warehouse = { type: 'Warehouse', id: 1 } as const
  const inWarehouse = { container_type_id: 1, parent_type: 'Warehouse', parent_id: 1 }
  const failed = { request_key: 'failed', route: 'POST codes', params: {}, body: { code: 'X' }, msg: 'Nein' }
  return [
    ['POST containers/{id}/move', to(warehouse), { id: shelf.id }],
    ['POST containers/{id}/check', { unseen: [{ article_id: id, amount: 1 }] }, { id: shelf.id }],
    ['POST conflicts', { ...failed, happened_at: daysFromNow(0)[0] }],
    ['POST articles/{id}/stock', { ...to(shelf), amount: 5 }, { id }],
    ['POST articles/{id}/number', { ...from(shelf), amount: 1 }, { id }],
    ['POST move', { ...to(warehouse), ...from(shelf), article_id: id }],
    ['POST write-offs', { article_id: id, ...from(shelf) }],
    ['POST moves/{id}/undo', undefined, { id: 1 }],
    ['POST containers', inWarehouse],
    ['POST containers/run', { ...inWarehouse, amount: 2 }],
  ]
}

function aboutRecords(article_id: number): Request[] {
  const name = 'Neu'
  const named = [
    'articles',
    'articlegroups',
    'containertypes',
    'customers',
    'suppliers',
    'vehicles',
    'warehouses',
  ]
  return [
    ...named.map((list): Request => [`POST ${list}`, { name }]),
    ['POST collections', { name, articles: [{ article_id, amount: 2 }] }],
    ['POST services', { name, unit_cents: 100 }],
    ['POST qr_code_templates', { name, width: 50, height: 25 }],
    ['POST label_printers', { name, host: 'drucker.invalid' }],
    ['POST users', { firstname: 'Nur', lastname: 'Packtisch', role: 'staff', is_desk_only: true }],
    ['POST imports/articles', 'Bezeichnung;Menge;Lager\nMolton;2;Lager\n'],
    ['POST imports/bundles', 'Bundle;Artikel;Menge\nPaar;KABEL;2\n'],
    ['POST imports/customers', 'Name\nStadtwerke\n'],
    ['POST imports/users', 'Vorname;Nachname;E-Mail\nNeu;Importiert;neu@demo.example\n'],
  ]
}

async function aboutJobs(call: Api, article_id: number, event_id: number): Promise<Request[]> {
  const [start_at, end_at] = daysFromNow(30, 31)
  const [event, line] = [{ id: event_id }, { article_id, amount: 1 }]
  const first = async (list: string) => ({ id: (await call(`GET ${list}`)).data[0].id })
  const [invoice, quote] = [await first('documents?kind=invoice'), await first('documents?kind=quote')]
  const supplier_id = (await first('suppliers')).id
  return [
    ['POST events', { name: 'Neu', start_at, end_at }],
    ['POST events/{id}/cart/line', { article_id, action: 'add' }, event],
    ['POST events/{id}/lines', line, event],
    ['PUT events/{id}/lines/{line_id}', { note: 'Schwarz' }, { id: 1, line_id: 1 }],
    ['POST events/{id}/lines/batch', { groups: [{ lines: [line] }] }, event],
    ['POST events/{id}/sections', { name: 'Foyer' }, event],
    ['POST assignments', { user_id: 1, event_id }],
    ['POST events/{id}/transfers', {}, event],
    ['POST transfers', { from_warehouse_id: 1, to_warehouse_id: 2, start_at, end_at, lines: [line] }],
    ['POST subhires', { supplier_id, start_at, end_at, lines: [line] }],
    ['POST subhires/{id}/order', {}, await first('subhires')],
    ['POST shortages/subhires', { items: [{ ...line, event_id, supplier_id }] }],
    ['POST trips/{id}/depart', undefined, await first('trips')],
    ['POST events/{id}/documents', { kind: 'quote' }, event],
    ['POST documents/{id}/mail', {}, quote],
    ['POST documents/{id}/accept', undefined, quote],
    ['POST documents/{id}/reminder', undefined, invoice],
    ['POST documents/{id}/cancel', undefined, invoice],
  ]
}

export async function keyedRequests(call: Api, { stock }: Station, eventId: number) {
  const { id } = stock.subjectOf('KABEL').article
  const shelf = { type: 'Container', id: Number(stock.subjectOf('R1').place.key.split(':')[1]) } as const
  return [...aboutStock(id, shelf), ...aboutRecords(id), ...(await aboutJobs(call, id, eventId))].map(
    ([route, body, params], n) => ({ route, params, body, idempotencyKey: `other-${n}` }),
  )
}
