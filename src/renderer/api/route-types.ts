import type { RouteKey } from '@shared/api/api'
import type { Answer } from './transport/send'

/** The routes that answer with a page of a list. */
export type ListKey = {
  [Key in RouteKey]: Answer<Key> extends { data: unknown[]; meta: { total: number } } ? Key : never
}[RouteKey]

export type ItemOf<Key extends RouteKey> = Answer<Key> extends { data: (infer Item)[] } ? Item : never

type ResourceOf<Key> = Key extends `PUT ${infer Name}/{id}`
  ? `GET ${Name}/{id}` extends RouteKey
    ? Name
    : never
  : never

/** What can be read and changed under `<name>/{id}`, such as `articles`. */
export type Resource = ResourceOf<RouteKey>
export type RecordOf<Name extends Resource> = Answer<`GET ${Name}/{id}` & RouteKey>
