import type { RouteKey } from '@shared/api/api'
import { api, type ApiOptions } from './api'
import type { RecordOf, Resource } from './route-types'
import { refreshQueries } from './use-api'

async function write(key: string, options: { params?: { id: number }; body?: object }): Promise<unknown> {
  // All resources have the same routes, which the compiler cannot see from a name.
  const answer = await api(key as RouteKey, options as ApiOptions<RouteKey>)
  refreshQueries()
  return answer
}

/** Creates the record if it has no id yet. */
export function saveRecord<Name extends Resource>(
  name: Name,
  id: number | undefined,
  body: object,
): Promise<RecordOf<Name>> {
  const saved = id ? write(`PUT ${name}/{id}`, { params: { id }, body }) : write(`POST ${name}`, { body })
  return saved as Promise<RecordOf<Name>>
}

export async function archiveRecord(name: Resource, id: number, archived: boolean): Promise<void> {
  await saveRecord(name, id, { archived })
}
