import { exportTable } from '@shared/api/exports'
import type { ExportFormat } from '@shared/exports'
import { parseInput, parseJson } from '@server/base/http/parse-input'
import { writeTable } from '@server/base/spreadsheets/write-table'

/** A long list's JSON is parsed here, in the worker, and not with the request. */
export function convertTable({
  format,
  json,
}: {
  format: ExportFormat
  json: Uint8Array
}): Promise<Uint8Array> {
  return writeTable({ ...parseInput(exportTable, parseJson(Buffer.from(json))), format })
}
