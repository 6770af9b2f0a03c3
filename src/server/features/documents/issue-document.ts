import type { IssuedDocument } from '@shared/api/documents'
import type { DocumentKind } from '@shared/documents'
import type { Reader, Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { forbidden } from '@server/base/errors'
import type { Call } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { translate } from '@server/base/translate'
import { contentOf, storeDocument, type Draft } from '@server/ledger/documents/store-document'
import { visibleKinds } from '@server/ledger/documents/visibility'
import { recordDocumentHistory } from '@server/ledger/events/history'
import { makeFiles } from './document-files'
import { presentDocuments } from './present-documents'

/** How a kind of document comes from an event. `app/documents/sources.ts` lists them. */
export interface DocumentSource {
  collect(reader: Reader, event: Row<'events'>): Promise<Draft>
  /** Whether an event's documents tab offers it. */
  isOffered(reader: Reader, event: Row<'events'>): boolean | Promise<boolean>
  /** What else follows from issuing it, in the same write. */
  afterIssuing?(tx: Tx, document: IssuedDocument, draft: Draft): Promise<void>
}
export type DocumentSources = Partial<Record<DocumentKind, DocumentSource>>

export function requireKind({ actor }: Reader, kind: DocumentKind): void {
  if (!visibleKinds(actor).includes(kind)) throw forbidden()
}

export async function issueDocument(tx: Tx, draft: Draft): Promise<IssuedDocument> {
  requireKind(tx, draft.kind)
  const document = await storeDocument(tx, draft)
  await recordDocumentHistory(tx, document, 'document_issued')
  return (await presentDocuments(tx, [document]))[0] as IssuedDocument
}

/** The PDF that issuing would make now, marked as a draft. Nothing is stored. */
export async function previewDocument(call: Pick<Call, 'app'> & Reader, draft: Draft): Promise<Response> {
  requireKind(call, draft.kind)
  const content = await contentOf(call, draft)
  const { pdf } = await makeFiles(call.app, {
    kind: draft.kind,
    number: null,
    issuedAt: call.now,
    ...content,
  })
  const kind = translate(content.language, `documents:kind.${draft.kind}`)
  return download(
    pdf,
    `${translate(content.language, 'documents:draft', { title: kind })} ${draft.title}`,
    'pdf',
  )
}
