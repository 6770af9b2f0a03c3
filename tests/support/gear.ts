// Short ways to stock a firm and book its events, through the API.
import type { Api } from './served-rampe'

export interface Place {
  type: 'Warehouse' | 'Container' | 'Event' | 'User'
  id: number
  code?: string
}

export const to = ({ type, id }: Place) => ({ to_packable_type: type, to_packable_id: id })
export const from = ({ type, id }: Place) => ({ from_packable_type: type, from_packable_id: id })

export async function stockUp(call: Api) {
  const warehouse = { ...(await call('POST warehouses', { name: 'Lager' })), type: 'Warehouse' }
  const shelfType = await call('POST containertypes', { name: 'Regal', is_shelf: true })
  const caseType = await call('POST containertypes', {
    name: 'Case',
    packable_to_events: true,
    packable_to_users: true,
  })
  const container = async (type: { id: number }, code: string, parent: Place) => ({
    ...(await call('POST containers', {
      container_type_id: type.id,
      parent_type: parent.type,
      parent_id: parent.id,
      code,
    })),
    type: 'Container',
  })
  const shelf = await container(shelfType, 'R1', warehouse)

  return {
    warehouse,
    shelf,
    addShelf: (code: string) => container(shelfType, code, warehouse),
    addCase: (code: string, parent: Place = shelf) => container(caseType, code, parent),

    /** An article whose name is also its code, with that many uncoded pieces or those coded ones. */
    async article(name: string, stock: number | string[], place: Place = shelf, fields = {}) {
      const article = await call('POST articles', { name, code: name, ...fields })
      const pieces = Array.isArray(stock) ? { codes: stock } : { amount: stock }
      if (stock) await call(`POST articles/${article.id}/stock`, { ...to(place), ...pieces })
      return article
    },

    /** A confirmed event, unless `status` says otherwise. */
    async event(name: string, [start_at, end_at]: string[], lines: [{ id: number }, number][], change = {}) {
      const event = await call('POST events', { name, start_at, end_at })
      await call(`PUT events/${event.id}/cart`, {
        lines: lines.map(([{ id }, amount]) => ({ article_id: id, amount })),
      })
      return {
        ...(await call(`POST events/${event.id}/status`, { status: 'confirmed', ...change })),
        type: 'Event',
      }
    },

    setStatus: (event: Place, status: string, more = {}) =>
      call(`POST events/${event.id}/status`, { status, ...more }),
    pack: (event: Place, code: string, more = {}) =>
      call('POST scans', { code, direction: 'pack', event_id: event.id, ...more }),
    giveBack: (code: string, more = {}) => call('POST scans', { code, direction: 'return', ...more }),
    move: (code: string, target: Place, more = {}) =>
      call('POST scans', { code, direction: 'move', ...to(target), ...more }),

    async line(event: Place, article: { id: number }) {
      const { lines } = await call(`GET events/${event.id}/packing-list`)
      return lines.find((line) => line.article_id === article.id)
    },
    async available(article: { id: number }, start: string, end: string) {
      const period = new URLSearchParams({ from: start, to: end, article_id: String(article.id) })
      return (await call(`GET availability?${period}`)).data[0]
    },
    /** The codes from the holder down to where a piece lies; a warehouse, event or person goes by its name. */
    async whereIs(code: string) {
      const { path } = (await call('POST search', { string: code })).article_entity
      return path.map((place) => (place.type === 'Container' ? place.code : place.name)).join(' > ')
    },
  }
}
export type Gear = Awaited<ReturnType<typeof stockUp>>

/** June 2027 in Berlin, as `june(1, '12:00')`. */
export const june = (day: number, time = '00:00') =>
  `2027-06-${String(day).padStart(2, '0')}T${time}:00+02:00`

export const daysFromNow = (...days: number[]) =>
  days.map((day) => new Date(Date.now() + day * 86_400_000).toISOString())
