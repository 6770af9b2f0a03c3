import { useMutation } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { LineChange } from '@shared/api/carts'
import type { AlternativesQuery } from '@shared/api/availability'
import type { ApiError } from '@renderer/api/transport/api-error'
import { queryClient } from '@renderer/api/transport/query-client'
import { refreshQueries } from '@renderer/api/use-api'
import { randomKey } from '@renderer/device/random-key'
import { useUnsaved } from '@renderer/shell/unsaved'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { writeScopeOf } from '../events/event-rules'

/** How an edit gets past a shortage. */
export type WayOut = Pick<LineChange, 'allow_shortage' | 'instead'>

/** One change to an event's lines. */
export interface Edit {
  /** What it is about. The next edit of that ends its refusal. */
  subject: string
  name: string
  /** Left out if it cannot book another article instead. */
  swaps?: { bundle?: Pick<AlternativesQuery, 'collection_id' | 'collection_amount'> }
  send(wayOut: WayOut, call: { idempotencyKey: string; quiet: true }): Promise<unknown>
}

export interface Refusal {
  edit: Edit
  wayOut: WayOut
  error: ApiError
  /** Shared by every way out of it, so that a double tap takes just one. */
  key: string
}

export interface Edits {
  eventId: number
  /** Whether the server took it. If not, it joins `refusals`. */
  save(edit: Edit, wayOut?: WayOut, key?: string): Promise<boolean>
  refusals: Refusal[]
  dismiss(subject: string): void
}

/** Every edit is saved at once and in order, so the lines survive a reload and need no save button. */
export function useEdits(eventId: number): Edits {
  const [refusals, showRefusals] = useState<Refusal[]>([])
  // An action that waits for the last change must see its refusal before the screen does.
  const latest = useRef<{ refusals: Refusal[]; saving?: Promise<unknown> }>({ refusals })
  function setRefusals(all: Refusal[]): void {
    latest.current.refusals = all
    showRefusals(all)
  }
  const dismiss = (subject: string): void =>
    setRefusals(latest.current.refusals.filter(({ edit }) => edit.subject !== subject))

  const { mutateAsync } = useMutation<unknown, ApiError, Omit<Refusal, 'error'>>({
    scope: writeScopeOf(eventId),
    mutationFn: ({ edit, wayOut, key }) => edit.send(wayOut, { idempotencyKey: key, quiet: true }),
    onSettled: (_answer, error, attempt) => {
      dismiss(attempt.edit.subject)
      if (error && error.code !== 'idempotency_key_reused')
        setRefusals([...latest.current.refusals, { ...attempt, error, key: randomKey() }])
      if (queryClient.isMutating() === 1) refreshQueries()
    },
  })

  const { t } = useTranslation('booking')
  const { confirm } = useDialogs()
  useUnsaved(async () => {
    await latest.current.saving
    const names = latest.current.refusals.map(({ edit }) => edit.name).join(', ')
    if (!names) return true
    return confirm({
      title: t('cart.refused', { name: names }),
      content: t('cart.withoutRefused'),
      okText: t('cart.goOn'),
      cancelText: t('common:form.stay'),
      focusable: { autoFocusButton: 'cancel' },
    })
  })

  return {
    eventId,
    refusals,
    dismiss,
    save: (edit, wayOut = {}, key = randomKey()) =>
      (latest.current.saving = mutateAsync({ edit, wayOut, key }).then(
        () => true,
        () => false,
      )),
  }
}

/** Puts an answer on screen at once. A refresh that set out before it would bring the old amount back. */
export async function showAnswer<Data>(
  route: string,
  id: number,
  update: (old: Data | undefined) => Data | undefined,
): Promise<void> {
  const filter = { queryKey: [route, { id }] }
  await queryClient.cancelQueries(filter)
  queryClient.setQueriesData<Data>(filter, update)
}
