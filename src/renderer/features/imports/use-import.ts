import { useMutation, useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query'
import { useState } from 'react'
import type { ImportReport } from '@shared/api/imports'
import type { DecimalMark, ImportKind } from '@shared/imports/fields'
import { api } from '@renderer/api/api'
import { ApiError } from '@renderer/api/transport/api-error'
import { refreshQueries, useApiQuery } from '@renderer/api/use-api'
import { randomKey } from '@renderer/device/random-key'

const PROGRESS_POLL_MS = 400

export interface ImportChoices {
  /** For each column a field, or null to ignore it; undefined leaves all to the server. */
  fields?: (string | null)[]
  warehouseId?: number
  decimalMark?: DecimalMark
  /** Positions among the workbook's sheets. */
  sheets?: number[]
}

interface RunningImport {
  preview: UseQueryResult<ImportReport>
  run: UseMutationResult<ImportReport, Error, void>
  percent: number
}

export function useImport(kind: ImportKind, file: File, choices: ImportChoices): RunningImport {
  const [key] = useState(randomKey)
  const query = {
    mapping: choices.fields?.map((field, index) => `${index}:${field ?? ''}`).join(),
    warehouse_id: choices.warehouseId,
    decimal_mark: choices.decimalMark,
    sheets: choices.sheets?.join(),
  }

  /** Wrong rows are an answer to show, not a failure. */
  async function send(
    extra: object,
    options: { signal?: AbortSignal; idempotencyKey?: string },
  ): Promise<ImportReport> {
    try {
      return await api(`POST imports/${kind}`, {
        query: { ...query, ...extra },
        body: file,
        timeout: 0,
        quiet: true,
        ...options,
      })
    } catch (error) {
      if (error instanceof ApiError && error.code === 'invalid_file') return error.body as ImportReport
      throw error
    }
  }

  const preview = useQuery({
    queryKey: ['import preview', key, query],
    queryFn: ({ signal }) => send({ dry_run: true }, { signal }),
    placeholderData: (previous) => previous,
    // Every scan in the firm refreshes the open screens, and must not upload the file again.
    staleTime: 'static',
    gcTime: 0,
  })
  const run = useMutation({
    // A second click, or another try after a lost answer, gets the report of the one import.
    mutationFn: () => send({ progress_key: key }, { idempotencyKey: `${key}-${preview.dataUpdatedAt}` }),
    onSettled: refreshQueries,
  })
  const progress = useApiQuery('GET imports/progress/{key}', {
    params: { key },
    enabled: run.isPending,
    refetchInterval: PROGRESS_POLL_MS,
    quiet: true,
  })
  return { preview, run, percent: progress.data?.percent ?? 0 }
}
