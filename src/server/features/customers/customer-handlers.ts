import type { customerRoutes } from '@shared/api/customers'
import { isCrew } from '@server/base/db/context'
import { notFound } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'
import { saveAndGet } from '@server/base/http/save-and-get'
import { createCustomer, getCustomer, listCustomers, updateCustomer } from './customers'

export const customerHandlers: Handlers<typeof customerRoutes> = {
  'GET customers': ({ db, query }) => listCustomers(db, query),
  'POST customers': (call) => saveAndGet(call, getCustomer, (tx) => createCustomer(tx, call.body)),
  'GET customers/{id}': ({ db, actor, params }) => {
    if (!isCrew(actor) && actor.customerId !== params.id) throw notFound()
    return getCustomer(db, params.id)
  },
  'PUT customers/{id}': (call) =>
    saveAndGet(call, getCustomer, (tx) => updateCustomer(tx, call.params.id, call.body)),
  'DELETE customers/{id}': (call) =>
    saveAndGet(call, getCustomer, (tx) => updateCustomer(tx, call.params.id, { archived: true })),
}
