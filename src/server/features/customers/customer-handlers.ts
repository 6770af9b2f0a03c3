import type { customerRoutes } from '@shared/api/customers'
import { isCrew } from '@server/base/db/context'
import { notFound } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'
import { createCustomer, getCustomer, listCustomers, updateCustomer } from './customers'

export const customerHandlers: Handlers<typeof customerRoutes> = {
  'GET customers': (call) => listCustomers(call, call.query),
  'POST customers': ({ write, body }) => write(async (tx) => getCustomer(tx, await createCustomer(tx, body))),
  'GET customers/{id}': (call) => {
    if (!isCrew(call.actor) && call.actor.customerId !== call.params.id) throw notFound()
    return getCustomer(call, call.params.id)
  },
  'PUT customers/{id}': ({ write, params, body }) =>
    write(async (tx) => getCustomer(tx, await updateCustomer(tx, params.id, body))),
  'DELETE customers/{id}': ({ write, params }) =>
    write(async (tx) => getCustomer(tx, await updateCustomer(tx, params.id, { archived: true }))),
}
