import { DownOutlined } from '@ant-design/icons'
import { Button, Dropdown } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { figureText, moneyText } from '@renderer/text/money-text'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { DecimalField } from '@renderer/ui/form/decimal-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'

export function PriceTotals({ eventId: id, canEdit }: { eventId: number; canEdit: boolean }): ReactNode {
  const { t } = useTranslation('money')
  const { confirm } = useDialogs()
  const [isDiscounting, setIsDiscounting] = useState(false)
  const billing = useApiQuery('GET events/{id}/billing', { params: { id } }).data
  const change = useApiMutation('PUT events/{id}/prices', { params: { id } })
  if (!billing) return null
  const { currency, quote, unpriced_lines } = billing
  const money = (cents: number): string => moneyText(cents, currency)

  async function update(): Promise<void> {
    if (await confirm({ title: t('prices.update'), content: t('prices.updateHint') }))
      change.mutate({ body: { update_prices: true } })
  }
  const items = [
    { key: 'discount', label: `${t('prices.discount')} …`, onClick: () => setIsDiscounting(true) },
    { key: 'update', label: `${t('prices.update')} …`, onClick: () => void update() },
  ]
  return (
    <div className="price-totals">
      {unpriced_lines > 0 && <strong className="is-short">{t('unpriced', { count: unpriced_lines })}</strong>}
      {quote?.is_outdated && (
        <span className="overdue-note">{t('changedSince', { number: quote.number })}</span>
      )}
      <Link to={`/events/billing/${id}`}>
        {t('factorFor', { count: billing.days, factor: figureText(billing.factor) })}
      </Link>
      {billing.subhire_cents > 0 && (
        <span>
          {t('sum.margin')} {money(billing.margin_cents)}
        </span>
      )}
      <span>
        {t('sum.gross')} {money(billing.gross_cents)}
      </span>
      <strong role="status">
        {t('sum.net')} {money(billing.net_cents)}
      </strong>
      {canEdit && (
        <Dropdown autoFocus trigger={['click']} placement="topRight" menu={{ items }}>
          <Button size="small" icon={<DownOutlined aria-hidden />} iconPlacement="end">
            {t('prices.title')}
          </Button>
        </Dropdown>
      )}
      {isDiscounting && (
        <DialogForm<{ discount_percent: number }>
          title={t('prices.discount')}
          onClose={() => setIsDiscounting(false)}
          onSubmit={(body) => change.mutateAsync({ body })}
        >
          <DecimalField
            required
            kind="percent"
            name="discount_percent"
            label={t('line.discount')}
            extra={t('prices.discountHint')}
          />
        </DialogForm>
      )}
    </div>
  )
}
