import type { ApiKey, apiKeyRoutes } from '@shared/api/administration'
import type { Role } from '@shared/roles'
import { recordKey } from '@shared/search-key'
import type { Tx } from '@server/base/db/context'
import { isArchived, listPage } from '@server/base/db/lists'
import { archivedAt, findForUpdate, findRecord, updateRecord, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import type { Handlers } from '@server/base/http/call'
import { API_KEY_PREFIX } from './auth/identify'
import { hashSecret, newSecret } from './auth/secrets'

function present({ id, name, role, created_at, archived_at, version }: Row<'api_keys'>): ApiKey {
  return { id, name, role, created_at: iso(created_at), archived: archived_at !== null, version }
}

async function changeKey(
  tx: Tx,
  id: number,
  { name, role, archived, version }: { name?: string; role?: Role; archived?: boolean; version?: number },
): Promise<ApiKey> {
  await findForUpdate(tx.db, 'api_keys', id, version)
  await updateRecord(tx, 'api_keys', id, {
    name,
    role,
    search: name && recordKey(name),
    archived_at: archivedAt(tx, archived),
  })
  tx.touch('administration')
  return present(await findRecord(tx.db, 'api_keys', id))
}

export const apiKeyHandlers: Handlers<typeof apiKeyRoutes> = {
  'GET apikeys': ({ db, query }) =>
    listPage(
      db.selectFrom('api_keys').selectAll().where(isArchived('api_keys', query.archived)),
      query,
      { search: ['search'], sorts: { id: 'id', name: 'search', role: 'role' }, defaultSort: 'name' },
      (rows) => rows.map(present),
    ),

  'POST apikeys': ({ body, write }) =>
    write(async (tx) => {
      const key = newSecret(API_KEY_PREFIX)
      const row = await tx.db
        .insertInto('api_keys')
        .values({ ...body, hash: hashSecret(key), search: recordKey(body.name), created_at: tx.now })
        .returningAll()
        .executeTakeFirstOrThrow()
      tx.touch('administration')
      return { ...present(row), key }
    }),

  'GET apikeys/{id}': async ({ db, params }) => present(await findRecord(db, 'api_keys', params.id)),
  'PUT apikeys/{id}': ({ params, body, write }) => write((tx) => changeKey(tx, params.id, body)),
  'DELETE apikeys/{id}': ({ params, write }) => write((tx) => changeKey(tx, params.id, { archived: true })),
}
