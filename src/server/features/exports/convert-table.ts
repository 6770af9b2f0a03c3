import { exportTable } from '@shared/api/exports'
import type { ExportFormat } from '@shared/exports'
import { LIMITS } from '@shared/limits'
import { refuse } from '@server/base/errors'
import { parseInput, parseJson } from '@server/base/http/parse-input'
import { writeTable } from '@server/base/spreadsheets/write-table'

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{')

/** At least the cells and rows, counted before parsing gives each of them memory. */
function countValues(json: Uint8Array): number {
  let count = 0
  for (let at = 0, isInText = false; at < json.length; at++) {
    const byte = json[at]
    if (byte === QUOTE) isInText = !isInText
    else if (isInText) at += Number(byte === BACKSLASH)
    else if (byte === COMMA || byte === BRACKET || byte === BRACE) count++
  }
  return count
}

/** A long list's JSON is parsed here, in the worker, and not with the request. */
export function convertTable({
  format,
  json,
}: {
  format: ExportFormat
  json: Uint8Array
}): Promise<Uint8Array> {
  if (countValues(json) > LIMITS.exportCells)
    throw refuse('exports:too_many_cells', { max: LIMITS.exportCells })
  return writeTable({ ...parseInput(exportTable, parseJson(Buffer.from(json))), format })
}
