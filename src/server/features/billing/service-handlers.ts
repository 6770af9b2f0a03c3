import type { Service, ServiceInput, serviceRoutes } from '@shared/api/services'
import { recordKey } from '@shared/search-key'
import type { Reader, Tx } from '@server/base/db/context'
import { listByName } from '@server/base/db/lists'
import {
  archivedAt,
  findForUpdate,
  findRecord,
  updateRecord,
  type Row,
  type Update,
} from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'

function present(
  { actor }: Reader,
  { id, name, version, unit_cents, archived_at }: Row<'services'>,
): Service {
  return { id, name, version, archived: archived_at !== null, ...(actor.seesMoney && { unit_cents }) }
}

const getService = async (reader: Reader, id: number): Promise<Service> =>
  present(reader, await findRecord(reader.db, 'services', id))

/** A line finds its price by its name. */
async function searchKeyFor({ db }: Tx, name: string, ownId = 0): Promise<string> {
  const search = recordKey(name)
  const namesake = db
    .selectFrom('services')
    .select('id')
    .where('search', '=', search)
    .where('archived_at', 'is', null)
  if (await namesake.where('id', '!=', ownId).executeTakeFirst())
    throw refuse('billing:service_exists', {}, 'name')
  return search
}

async function updateService(
  tx: Tx,
  id: number,
  { version, archived, ...fields }: Update<ServiceInput>,
): Promise<Service> {
  const { name } = await findForUpdate(tx.db, 'services', id, version)
  const search = archived ? undefined : await searchKeyFor(tx, fields.name ?? name, id)
  await updateRecord(tx, 'services', id, { ...fields, search, archived_at: archivedAt(tx, archived) })
  tx.touch('catalog')
  return getService(tx, id)
}

export const serviceHandlers: Handlers<typeof serviceRoutes> = {
  'GET services': (call) =>
    listByName(call.db, 'services', call.query, (rows) => rows.map((row) => present(call, row))),
  'POST services': ({ write, body }) =>
    write(async (tx) => {
      const values = { ...body, search: await searchKeyFor(tx, body.name) }
      tx.touch('catalog')
      return present(
        tx,
        await tx.db.insertInto('services').values(values).returningAll().executeTakeFirstOrThrow(),
      )
    }),
  'GET services/{id}': (call) => getService(call, call.params.id),
  'PUT services/{id}': ({ write, params, body }) => write((tx) => updateService(tx, params.id, body)),
  'DELETE services/{id}': ({ write, params }) =>
    write((tx) => updateService(tx, params.id, { archived: true })),
}
