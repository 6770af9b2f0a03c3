import type { documentRoutes } from '@shared/api/documents'
import type { DocumentKind } from '@shared/documents'
import type { Reader } from '@server/base/db/context'
import { notFound, refuse } from '@server/base/errors'
import type { Call, Handlers } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { confirmNumbers, listNextNumbers } from '@server/ledger/documents/numbers'
import { visibleKinds } from '@server/ledger/documents/visibility'
import { findEvent } from '@server/ledger/events/find-event'
import { fileOf, titleOf } from './document-files'
import {
  issueDocument,
  previewDocument,
  requireKind,
  type DocumentSource,
  type DocumentSources,
} from './issue-document'
import { mailDocument } from './mail-document'
import { findDocument, listDocuments } from './present-documents'

async function downloadFile(call: Call<{ id: number }>, format: 'pdf' | 'xml'): Promise<Response> {
  const document = await findDocument(call, call.params.id)
  if (format === 'xml' && !document.has_xml) throw notFound()
  return download(await fileOf(call.app, document, format), titleOf(document), format)
}

export function documentHandlers(sources: DocumentSources): Handlers<typeof documentRoutes> {
  function sourceOf(reader: Reader, kind: DocumentKind): DocumentSource {
    requireKind(reader, kind)
    const source = sources[kind]
    if (!source) throw refuse('documents:not_from_event', {}, 'kind')
    return source
  }

  return {
    'GET documents': (call) => listDocuments(call, call.query),
    'GET documents/{id}/pdf': (call) => downloadFile(call, 'pdf'),
    'GET documents/{id}/xml': (call) => downloadFile(call, 'xml'),
    'POST documents/{id}/mail': ({ write, params, body }) =>
      write(async (tx) => ({
        message: 'mail_queued',
        to: await mailDocument(tx, await findDocument(tx, params.id), body),
      })),

    'GET events/{id}/documents/kinds': async (call) => {
      const event = await findEvent(call, call.params.id)
      const kinds: DocumentKind[] = []
      for (const kind of visibleKinds(call.actor))
        if (await sources[kind]?.isOffered(call, event)) kinds.push(kind)
      return { kinds }
    },
    'GET events/{id}/documents/preview': async (call) => {
      const event = await findEvent(call, call.params.id)
      return previewDocument(call, await sourceOf(call, call.query.kind).collect(call, event))
    },
    'POST events/{id}/documents': ({ write, params, body }) =>
      write(async (tx) => {
        const event = await findEvent(tx, params.id)
        const source = sourceOf(tx, body.kind)
        const draft = await source.collect(tx, event)
        const document = await issueDocument(tx, draft)
        await source.afterIssuing?.(tx, document, draft)
        return document
      }),

    'GET documents/numbers': listNextNumbers,
    'PUT documents/numbers': ({ write, body }) =>
      write(async (tx) => {
        await confirmNumbers(tx, body.data)
        return listNextNumbers(tx)
      }),
  }
}
