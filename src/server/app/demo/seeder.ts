import {
  routes,
  type ApiBody,
  type ApiParams,
  type ApiQuery,
  type ApiResponse,
  type RouteKey,
} from '@shared/api/api'
import type { Route } from '@shared/api/route'
import type { ScanRequest } from '@shared/api/scans'
import type { Tx } from '@server/base/db/context'
import type { Call } from '@server/base/http/call'
import type { App } from '@server/base/runtime/app'
import { handlers } from '../http/handlers'

interface Input<Key extends RouteKey> {
  params?: ApiParams<Key>
  query?: ApiQuery<Key>
  body?: ApiBody<Key, Uint8Array>
}

/** Makes the demo through the API's own handlers, but all in one transaction and at times of its choosing. */
export class Seeder {
  private readonly ids = new Map<string, number>()

  constructor(
    private readonly app: App,
    public tx: Tx,
  ) {}

  actAs(userId: number, now: number): void {
    this.tx = { ...this.tx, now, actor: { ...this.tx.actor, userId } }
  }

  call<Key extends RouteKey>(
    key: Key,
    { params, query, body }: Input<Key>,
  ): Promise<ApiResponse<Key, Response>> {
    const { app, tx } = this
    const route: Route = routes[key]
    const call: Omit<Call, 'http'> = {
      ...tx,
      app,
      language: 'de',
      params,
      query: route.query?.parse(query ?? {}),
      body: route.body && 'parse' in route.body ? route.body.parse(body) : body,
      write: (work) => work(tx),
    }
    return (handlers[key] as (call: unknown) => Promise<never>)(call)
  }

  /** Returns the id of its first move. */
  async scan(body: ScanRequest): Promise<number | undefined> {
    const { result, move_ids } = await this.call('POST scans', { body })
    if (result !== 'done') throw new Error(`The demo's scan of ${body.code} gave ${result}.`)
    return move_ids[0]
  }

  /** The demo's data refers to records by a code or name. */
  remember(name: string, { id }: { id: number }): void {
    this.ids.set(name, id)
  }

  idOf(name: string): number {
    const id = this.ids.get(name)
    if (id === undefined) throw new Error(`The demo has nothing called ${name}.`)
    return id
  }
}
