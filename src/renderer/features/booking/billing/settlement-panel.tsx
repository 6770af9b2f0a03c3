import { Alert, Button, Form, Image, Input, Radio, Table, Tag, Typography } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { DecisionInput, Finding, Settlement } from '@shared/api/billing'
import { DECISIONS } from '@shared/money/decisions'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { moneyText } from '@renderer/text/money-text'
import { uploadUrl } from '@renderer/ui/basics/picture'
import { QueryState } from '@renderer/ui/basics/query-state'
import { DecimalField } from '@renderer/ui/form/decimal-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { requiredText } from '@renderer/ui/form/rules'
import { FoundNotes } from '@renderer/ui/printing/found-notes'

type Item = Finding & { kind: Settlement['items'][number]['kind'] | 'used'; used?: number }

const COLORS = { claim: 'processing', invoice: 'processing', waived: 'default', open: 'warning' }

function DecisionDialog({
  eventId: id,
  item,
  onClose,
}: {
  eventId: number
  item: Item
  onClose(): void
}): ReactNode {
  const { t } = useTranslation('money')
  const [form] = Form.useForm<DecisionInput>()
  const isWaived = Form.useWatch('decision', form) === 'waived'
  const save = useApiMutation('PUT events/{id}/settlement', { params: { id }, quiet: [422] })
  const { kind, key } = item
  const choices = DECISIONS.filter((it) => it !== 'claim' || kind === 'missing' || kind === 'damage')
  return (
    <DialogForm<DecisionInput>
      form={form}
      title={`${t(`settlement.kind.${kind}`, { count: item.days ?? 0 })}: ${item.name}`}
      initialValues={{ ...item, decision: item.decision ?? 'invoice' }}
      onClose={onClose}
      onSubmit={(values) => save.mutateAsync({ body: { ...values, key } })}
    >
      <Form.Item name="decision">
        <Radio.Group
          vertical
          options={choices.map((value) => ({
            value,
            label: t([`settlement.choice.${kind}.${value}`, `settlement.choice.${value}`]),
          }))}
        />
      </Form.Item>
      {isWaived ? (
        <Form.Item name="reason" label={t('booking:reason')} rules={requiredText}>
          <Input autoComplete="off" />
        </Form.Item>
      ) : (
        <DecimalField
          required
          kind="money"
          name="unit_cents"
          label={t(kind === 'late' ? 'article.day_rate_cents' : 'settlement.unit')}
        />
      )}
    </DialogForm>
  )
}

function Items({
  eventId,
  currency,
  items,
}: {
  eventId: number
  currency: string
  items: Item[]
}): ReactNode {
  const { t } = useTranslation('money')
  const [opened, open] = useState<Item>()
  const about = ({ name, note, photo }: Item): ReactNode => (
    <div className="finding">
      {photo && <Image src={uploadUrl(photo)} width={56} alt={t('settlement.photo', { name })} />}
      <div>
        {name}
        <div className="muted">{note}</div>
      </div>
    </div>
  )
  const isAsBilled = ({ kind, amount }: Item): boolean => kind === 'used' && amount === 0
  const state = (item: Item): ReactNode =>
    isAsBilled(item) ? (
      <span className="muted">{t('settlement.asBilled')}</span>
    ) : (
      <>
        <Tag color={COLORS[item.decision ?? 'open']}>
          {t(`settlement.decision.${item.decision ?? 'open'}`)}
        </Tag>{' '}
        <span className="muted">{item.reason}</span>
      </>
    )
  if (items.length === 0) return <span className="muted">{t('settlement.empty')}</span>
  return (
    <>
      <Table<Item>
        rootClassName="flowing-rows"
        size="small"
        pagination={false}
        scroll={{ x: true }}
        dataSource={items}
        columns={[
          {
            title: t('settlement.what'),
            render: (_, { kind, days }) => t(`settlement.kind.${kind}`, { count: days ?? 0 }),
          },
          {
            title: t('common:amount'),
            align: 'right',
            render: (_, item) => <span data-label={t('common:amount')}>{item.used ?? item.amount}</span>,
          },
          { title: t('common:article'), render: (_, item) => about(item) },
          {
            title: t('sum.net'),
            align: 'right',
            render: (_, item) =>
              !isAsBilled(item) &&
              (item.cents === null ? (
                <span className="is-short">{t('line.unpriced')}</span>
              ) : (
                <span className="code">{moneyText(item.cents, currency)}</span>
              )),
          },
          { title: t('settlement.goesTo'), render: (_, item) => state(item) },
          {
            title: <span className="visually-hidden">{t('common:list.actions')}</span>,
            align: 'right',
            render: (_, item) =>
              !isAsBilled(item) && (
                <Button
                  size="small"
                  aria-label={t('settlement.decideOn', { name: item.name })}
                  onClick={() => open(item)}
                >
                  {t('settlement.decide')}
                </Button>
              ),
          },
        ]}
      />
      {opened && <DecisionDialog eventId={eventId} item={opened} onClose={() => open(undefined)} />}
    </>
  )
}

function PackedOtherwise({ gear }: { gear: Settlement['packed_otherwise'] }): ReactNode {
  const { t } = useTranslation('money')
  return (
    <Alert
      showIcon
      type="warning"
      title={
        <>
          {t('settlement.packedOtherwise')}
          <Typography.Paragraph style={{ margin: 0 }} ellipsis={{ rows: 2, expandable: true }}>
            {gear.map((it) => t('settlement.packedOf', it)).join(' · ')}
          </Typography.Paragraph>
        </>
      }
    />
  )
}

/** What the scans say happened, each item to be charged or waived. */
export function SettlementPanel({ eventId, currency }: { eventId: number; currency: string }): ReactNode {
  const { t } = useTranslation('money')
  const query = useApiQuery('GET events/{id}/settlement', { params: { id: eventId } })
  return (
    <section className="panel stack">
      <h2 className="flush">{t('settlement.title')}</h2>
      <QueryState query={query}>
        {({ items, consumables, still_out, unchecked_cases, lost_cases, packed_otherwise, found }) => (
          <>
            {still_out > 0 && (
              <Alert showIcon type="info" title={t('settlement.stillOut', { count: still_out })} />
            )}
            {unchecked_cases.length > 0 && (
              <Alert
                showIcon
                type="warning"
                title={t('settlement.unchecked', { cases: unchecked_cases.join(', ') })}
              />
            )}
            {lost_cases.length > 0 && (
              <Alert
                showIcon
                type="warning"
                title={t('settlement.lostCases', { cases: lost_cases.join(', ') })}
              />
            )}
            {packed_otherwise.length > 0 && <PackedOtherwise gear={packed_otherwise} />}
            <FoundNotes found={found} />
            <Items
              {...{ eventId, currency }}
              items={[...items, ...consumables.map((it) => ({ ...it, kind: 'used' as const }))]}
            />
          </>
        )}
      </QueryState>
    </section>
  )
}
