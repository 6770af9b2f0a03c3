import { useRef } from 'react'
import type { RouteKey } from '@shared/api/api'
import { randomKey } from '@renderer/device/random-key'
import { markExplained } from './announce'
import { api, type ApiOptions } from './api'
import type { RecordOf, Resource } from './route-types'
import { ApiError } from './transport/api-error'
import { refreshQueries } from './use-api'

async function write(
  key: string,
  options: { params?: { id: number }; body?: object; idempotencyKey?: string },
): Promise<unknown> {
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

const isUnanswered = (error: unknown): boolean => error instanceof ApiError && (error.status ?? 500) >= 500

/**
 * `saveRecord` for a form. A create whose answer was lost may have worked, so the next try repeats it under its key,
 * and then saves whatever has been typed since as a change.
 */
export function useSaveRecord(): typeof saveRecord {
  const unanswered = useRef<{ body: object; idempotencyKey: string }>(undefined)
  async function save<Name extends Resource>(
    name: Name,
    id: number | undefined,
    body: object,
  ): Promise<RecordOf<Name>> {
    if (id) return saveRecord(name, id, body)
    const attempt = (unanswered.current ??= { body, idempotencyKey: randomKey() })
    const isSame = JSON.stringify(attempt.body) === JSON.stringify(body)
    let created: { id: number }
    try {
      created = (await write(`POST ${name}`, attempt)) as { id: number }
    } catch (error) {
      if (isUnanswered(error)) throw error
      unanswered.current = undefined
      if (isSame) throw error
      markExplained(error)
      return save(name, id, body)
    }
    if (isSame) return created as RecordOf<Name>
    const cleared = Object.entries(attempt.body).flatMap(([field, value]) =>
      value === undefined ? [] : [[field, null]],
    )
    const given = Object.entries(body).filter(([, value]) => value !== undefined)
    return saveRecord(name, created.id, Object.fromEntries([...cleared, ...given]))
  }
  return save
}

export async function archiveRecord(name: Resource, id: number, archived: boolean): Promise<void> {
  await saveRecord(name, id, { archived })
}
