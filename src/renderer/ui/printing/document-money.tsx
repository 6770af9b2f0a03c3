import { CheckOutlined, MoreOutlined } from '@ant-design/icons'
import { Button, Dropdown, Tag } from 'antd'
import type { TFunction } from 'i18next'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { IssuedDocument } from '@shared/api/documents'
import { dayOf } from '@shared/care/days'
import { PAYABLE_KINDS } from '@shared/documents'
import { useApiMutation } from '@renderer/api/use-api'
import { useSeesMoney } from '@renderer/api/use-billing'
import { useHasRole } from '@renderer/session/session'
import { useMayBook } from '@renderer/session/use-may-book'
import { toast } from '@renderer/shell/toast'
import { useDates } from '@renderer/text/dates'
import { moneyText } from '@renderer/text/money-text'
import { useDialogs } from '../basics/use-dialogs'
import { DayField } from '../form/decimal-fields'
import { DialogForm } from '../form/dialog-form'

const isPayable = ({ kind }: IssuedDocument): boolean => PAYABLE_KINDS.includes(kind)

export function kindText(t: TFunction, document: IssuedDocument): string {
  return t(
    isPayable(document) && document.subject_id ? 'money:cancellation' : `documents:kind.${document.kind}`,
  )
}

export const grossText = ({ money }: IssuedDocument): string | undefined =>
  money && moneyText(money.gross_cents, money.currency)

function useToday(): string {
  const { zone } = useDates()
  return useState(() => dayOf(Date.now(), zone))[0]
}

/** Where a priced document stands. */
export function MoneyState({ document }: { document: IssuedDocument }): ReactNode {
  const { t } = useTranslation('money')
  const dates = useDates()
  const today = useToday()
  const { money, is_superseded, kind } = document
  if (!money || is_superseded) return null
  const { paid_on, accepted_at, reminded_at, due_on } = money
  const done = paid_on ?? accepted_at
  if (done)
    return (
      <Tag color="success">{t(paid_on ? 'state.paid' : 'state.accepted', { day: dates.date(done) })}</Tag>
    )
  if (!due_on) return null
  const [isPast, day] = [due_on < today, dates.date(due_on)]
  if (kind === 'quote') return <Tag>{t(isPast ? 'state.lapsed' : 'state.holds', { day })}</Tag>
  return (
    <>
      <Tag color={isPast ? 'error' : undefined}>{t(isPast ? 'state.overdue' : 'state.due', { day })}</Tag>{' '}
      {reminded_at && <Tag>{t('state.reminded', { day: dates.date(reminded_at) })}</Tag>}
    </>
  )
}

export function AcceptButton({ document }: { document: IssuedDocument }): ReactNode {
  const { t } = useTranslation('money')
  const { confirm } = useDialogs()
  const today = useToday()
  const isCrew = useHasRole('staff')
  const mayBook = useMayBook()
  const { id, kind, number, money, is_superseded } = document
  const accept = useApiMutation('POST documents/{id}/accept', {
    params: { id },
    onSuccess: () => toast.success(t('accept.done')),
  })
  if (isCrew || !mayBook) return null
  if (kind !== 'quote' || is_superseded || money?.accepted_at || (money?.due_on ?? '') < today) return null
  const question = {
    title: t('accept.question', { number, amount: grossText(document) }),
    content: t('accept.hint'),
    okText: t('accept.do'),
  }
  return (
    <Button
      type="primary"
      icon={<CheckOutlined aria-hidden />}
      loading={accept.isPending}
      onClick={() => void confirm(question).then((agrees) => agrees && accept.mutate({}))}
    >
      {t('accept.do')}
    </Button>
  )
}

/** Payment, reminder and cancellation. */
export function PayableMenu({ document }: { document: IssuedDocument }): ReactNode {
  const { t } = useTranslation('money')
  const { confirm } = useDialogs()
  const today = useToday()
  const [isPaying, setIsPaying] = useState(false)
  const { id, number, money, is_superseded, subject_id } = document
  const params = { id }
  const pay = useApiMutation('PUT documents/{id}/payment', { params })
  const remind = useApiMutation('POST documents/{id}/reminder', { params })
  const cancel = useApiMutation('POST documents/{id}/cancel', { params })
  if (!useSeesMoney() || !money || !isPayable(document)) return null
  const ask = (key: string, act: () => void) => (): void =>
    void confirm({
      title: t(`${key}.question`, { number }),
      content: t(`${key}.hint`),
      okText: t(`${key}.do`),
    }).then((agrees) => agrees && act())
  const items = [
    { key: 'pay', label: `${t('pay.do')} …`, onClick: () => setIsPaying(true) },
    {
      key: 'remind',
      label: `${t('remind.do')} …`,
      disabled: Boolean(money.paid_on) || is_superseded || money.gross_cents <= 0,
      onClick: ask('remind', () => remind.mutate({})),
    },
    {
      key: 'cancel',
      label: `${t('cancel.do')} …`,
      danger: true,
      disabled: is_superseded || subject_id !== null,
      onClick: ask('cancel', () => cancel.mutate({})),
    },
  ]
  return (
    <>
      <Dropdown autoFocus trigger={['click']} menu={{ items }}>
        <Button icon={<MoreOutlined aria-hidden />} aria-label={t('booking:action.more', { name: number })} />
      </Dropdown>
      {isPaying && (
        <DialogForm<{ paid_on: string | null }>
          title={`${number}: ${grossText(document)}`}
          initialValues={{ paid_on: money.paid_on ?? today }}
          onClose={() => setIsPaying(false)}
          onSubmit={(body) => pay.mutateAsync({ body })}
        >
          <DayField name="paid_on" label={t('pay.day')} extra={t('pay.hint')} />
        </DialogForm>
      )}
    </>
  )
}
