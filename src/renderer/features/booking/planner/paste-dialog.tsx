import { Alert, Button, Input, Modal, Select, type GetRef } from 'antd'
import { useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiBody } from '@shared/api/api'
import type { PastedRow } from '@shared/api/lines'
import { lineKey } from '@shared/events/line-key'
import { LIMITS } from '@shared/limits'
import { errorText } from '@renderer/api/transport/api-error'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { randomKey } from '@renderer/device/random-key'
import { QueryState } from '@renderer/ui/basics/query-state'
import { useOverride } from '../events/use-override'
import { readAmount } from '../lines/read-amount'

type Groups = ApiBody<'POST events/{id}/lines/batch'>['groups']

const OTHERS = ['section', 'service', 'text', 'skip'] as const

/** A row as it is to be added. `as` is a match's key, or one of `OTHERS`. */
interface Choice {
  row: PastedRow
  as: string
  amount: string
}

/** Nothing is dropped: what names no article stays as a text, for the planner to see. */
function proposalFor(row: PastedRow): Choice {
  const [best] = row.matches
  return {
    row,
    as: row.is_heading ? 'section' : best ? lineKey(best) : 'text',
    amount: String(row.amount ?? ''),
  }
}

const needsAmount = ({ as }: Choice): boolean => !['section', 'text', 'skip'].includes(as)
const lacksAmount = (choice: Choice): boolean => needsAmount(choice) && readAmount(choice.amount) === null

function groupsOf(choices: Choice[]): Groups {
  const groups: Groups = [{ lines: [] }]
  for (const { row, as, amount: typed } of choices) {
    const [{ text, note }, amount] = [row, readAmount(typed) ?? undefined]
    const { article_id, collection_id } = row.matches.find((match) => lineKey(match) === as) ?? {}
    const lines = groups.at(-1)?.lines
    if (as === 'section') groups.push({ name: text.slice(0, LIMITS.nameLength), lines: [] })
    else if (as === 'service') lines?.push({ name: text, amount, note })
    else if (as === 'text') {
      const name = [amount && `${amount} ×`, text, note && `(${note})`].filter(Boolean).join(' ')
      lines?.push({ kind: 'text', name: name.slice(0, LIMITS.lineNoteLength) })
    } else if (as !== 'skip') lines?.push({ article_id, collection_id, amount, note })
  }
  return groups
}

interface PasteDialogProps {
  eventId: number
  sectionId: number | null
  text: string
  onClose(): void
}

function Preview({
  eventId,
  sectionId,
  rows,
  onClose,
}: Omit<PasteDialogProps, 'text'> & { rows: PastedRow[] }): ReactNode {
  const { t } = useTranslation('planner')
  const override = useOverride()
  const [choices, setChoices] = useState(() => rows.map(proposalFor))
  const [idempotencyKey] = useState(randomKey)
  const add = useApiMutation('POST events/{id}/lines/batch', {
    params: { id: eventId },
    idempotencyKey,
    quiet: true,
  })
  const change = (at: number, to: Partial<Choice>): void =>
    setChoices(choices.map((choice, index) => (index === at ? { ...choice, ...to } : choice)))
  const isGuess = ({ row, as }: Choice): boolean =>
    !row.is_certain && !row.is_heading && as === proposalFor(row).as
  const firstLacking = choices.findIndex(lacksAmount)
  const lacking = choices.filter(lacksAmount).length
  const submit = (): void =>
    void override((allow_shortage) =>
      add.mutateAsync({ body: { groups: groupsOf(choices), section_id: sectionId, allow_shortage } }),
    ).then(onClose, () => undefined)

  return (
    <div className="stack">
      <div className="paste-rows">
        {choices.map((choice, index) => {
          const { text: name, note, matches } = choice.row
          return (
            <div key={index} data-section={choice.as === 'section' || undefined}>
              <span>
                {name} <small className="muted">{note}</small>
              </span>
              <Input
                autoFocus={index === firstLacking}
                inputMode="numeric"
                aria-label={t('booking:cart.amountOf', { name })}
                disabled={!needsAmount(choice)}
                status={lacksAmount(choice) ? 'error' : undefined}
                value={choice.amount}
                onChange={({ target }) => change(index, { amount: target.value })}
              />
              <Select
                aria-label={t('paste.meaningOf', { name })}
                status={isGuess(choice) ? 'warning' : undefined}
                value={choice.as}
                onChange={(as) => change(index, { as })}
                options={[
                  ...matches.map((match) => ({ value: lineKey(match), label: match.name })),
                  ...OTHERS.map((value) => ({ value, label: t(`paste.as.${value}`) })),
                ]}
              />
            </div>
          )
        })}
      </div>
      {add.error && <Alert showIcon type="error" title={errorText(add.error)} />}
      <div className="row">
        <span role="status" className={lacking > 0 ? 'is-short' : 'muted'}>
          {lacking > 0
            ? t('paste.lacking', { count: lacking })
            : t('paste.guessed', { count: choices.filter(isGuess).length })}
        </span>
        <Button className="push-right" onClick={onClose}>
          {t('common:cancel')}
        </Button>
        <Button
          autoFocus
          type="primary"
          disabled={lacking > 0 || rows.length === 0}
          loading={add.isPending}
          onClick={submit}
        >
          {t('paste.add', { count: choices.filter(({ as }) => as !== 'skip').length })}
        </Button>
      </div>
    </div>
  )
}

/** Rows from a spreadsheet or a rider become lines, once the planner has seen what each was taken for. */
export function PasteDialog({ text: given, ...props }: PasteDialogProps): ReactNode {
  const { t } = useTranslation('planner')
  const field = useRef<GetRef<typeof Input.TextArea>>(null)
  const [typed, setTyped] = useState('')
  const [text, setText] = useState(given)
  const preview = useApiQuery('POST lines/preview', { body: { text }, enabled: text !== '', quiet: true })
  return (
    <Modal
      open
      title={t('paste.title')}
      width={860}
      footer={null}
      mask={{ closable: false }}
      // The dialog takes the focus as it opens.
      afterOpenChange={(isOpen) => isOpen && field.current?.focus()}
      onCancel={props.onClose}
    >
      {text ? (
        <QueryState query={preview}>{({ rows }) => <Preview {...props} rows={rows} />}</QueryState>
      ) : (
        <div className="stack">
          <Input.TextArea
            ref={field}
            autoFocus
            rows={12}
            aria-label={t('paste.title')}
            placeholder={t('paste.example')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button
            type="primary"
            className="push-right"
            disabled={!typed.trim()}
            onClick={() => setText(typed)}
          >
            {t('paste.preview')}
          </Button>
        </div>
      )}
    </Modal>
  )
}
