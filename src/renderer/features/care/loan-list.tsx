import { EditOutlined } from '@ant-design/icons'
import { Checkbox, Form, Tag } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Loan } from '@shared/api/whereabouts'
import { useApiMutation } from '@renderer/api/use-api'
import { pathOf } from '@renderer/desk/core/job'
import { useDates } from '@renderer/text/dates'
import { isDay } from '@renderer/text/day-and-time-text'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { DayInput } from '@renderer/ui/form/day-and-time-input'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { gearText } from '@renderer/ui/stock/gear-text'

async function checkDay(_: unknown, day: string): Promise<void> {
  if (day && !isDay(day)) throw new Error(day)
}

function ChangeDueDate({ loan }: { loan: Loan }): ReactNode {
  const { t } = useTranslation('care')
  const [isOpen, setIsOpen] = useState(false)
  const change = useApiMutation('PUT loans/{id}', { params: { id: loan.id } })
  return (
    <>
      <IconButton Icon={EditOutlined} label={t('loan.change')} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <DialogForm<{ due_on: string }>
          title={gearText(loan)}
          initialValues={{ due_on: loan.due_on ?? '' }}
          onSubmit={({ due_on }) => change.mutateAsync({ body: { due_on: due_on || null } })}
          onClose={() => setIsOpen(false)}
        >
          <Form.Item
            name="due_on"
            label={t('loan.due')}
            extra={t('loan.foreverHint')}
            rules={[{ validator: checkDay, validateTrigger: 'onSubmit', message: t('common:form.wrongDay') }]}
          >
            <DayInput />
          </Form.Item>
        </DialogForm>
      )}
    </>
  )
}

export function LoanList(): ReactNode {
  const { t } = useTranslation('care')
  const dates = useDates()
  const state = useListState()
  const overdue = state.get('overdue') === '1'
  return (
    <RecordList
      route="GET loans"
      query={{ overdue: overdue || undefined }}
      empty={t(overdue ? 'loan.noneOverdue' : 'loan.empty')}
      table={{ rootClassName: 'flowing-rows' }}
      filters={
        <Checkbox
          checked={overdue}
          onChange={({ target }) => state.set({ overdue: target.checked ? 1 : null })}
        >
          {t('loan.onlyOverdue')}
        </Checkbox>
      }
      columns={[
        {
          title: t('common:placeType.User'),
          render: ({ person }) => (
            <NameCell to={pathOf({ mode: 'move', eventId: null, userId: person.id })} name={person.name} />
          ),
        },
        { title: t('gear'), className: 'own-line', render: gearText },
        {
          title: t('loan.lent'),
          render: ({ lent_at, lent_by }) => (
            <span data-label={t('loan.lent')}>
              {[dates.date(lent_at), lent_by?.name].filter(Boolean).join(' · ')}
            </span>
          ),
        },
        {
          title: t('loan.due'),
          render: ({ due_on, is_overdue }) => (
            <span data-label={t('loan.due')}>
              {due_on ? dates.date(due_on) : t('loan.forever')}{' '}
              {is_overdue && <Tag color="error">{t('overdue')}</Tag>}
            </span>
          ),
        },
      ]}
      rowActions={(loan) => <ChangeDueDate loan={loan} />}
    />
  )
}
