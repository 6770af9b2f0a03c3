import type { Row } from '@server/base/db/records'
import type { FirmHead } from '@server/base/settings/firm-identity'
import type { Language } from '@server/base/translate'

/** What is stored of a document, and all that its files are made from. */
export interface Content<Data = unknown> {
  data: Data
  head: FirmHead
  pictures: string[]
  language: Language
  timeZone: string
}

export function storedContent<Data = unknown>({ content }: Pick<Row<'documents'>, 'content'>): Content<Data> {
  return JSON.parse(content)
}
