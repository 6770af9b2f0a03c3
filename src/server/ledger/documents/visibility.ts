import { sql, type Expression, type SqlBool } from 'kysely'
import { DOCUMENT_KINDS, KIND_FACTS, type DocumentKind } from '@shared/documents'
import { isCrew, type Actor } from '@server/base/db/context'

/** The kinds that someone may see and, as crew, issue. Lists, files, mails and the history all ask here. */
export function visibleKinds(actor: Actor): DocumentKind[] {
  return DOCUMENT_KINDS.filter((kind) => {
    const { isPriced, addressee } = KIND_FACTS[kind]
    if (!isCrew(actor)) return addressee === 'customer'
    return !isPriced || actor.seesMoney
  })
}

/** A document stays with the customer that it was addressed to, whoever has its event later. */
export function isDocumentVisible(actor: Actor): Expression<SqlBool> {
  const isOfKind = sql<SqlBool>`documents.kind in (${sql.join(visibleKinds(actor))})`
  if (isCrew(actor)) return isOfKind
  if (actor.customerId) return sql<SqlBool>`(${isOfKind} and documents.customer_id = ${actor.customerId})`
  return sql<SqlBool>`(${isOfKind} and documents.customer_id is null and exists (select 1 from events
    where events.id = documents.event_id and events.customer_id is null and created_by_id = ${actor.userId ?? 0}))`
}
