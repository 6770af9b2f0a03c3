import type { DocumentSources } from '@server/features/documents/issue-document'
import { returnNoteSource } from '@server/features/documents/return-note-source'

/** The kinds that `POST events/{id}/documents` issues. Any other kind's own route calls `issueDocument`. */
export const documentSources: DocumentSources = {
  return_note: returnNoteSource,
}
