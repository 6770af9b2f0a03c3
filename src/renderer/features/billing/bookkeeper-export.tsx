import { DownloadOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { download } from '@renderer/api/api'
import { useDates } from '@renderer/text/dates'
import { DayField } from '@renderer/ui/form/decimal-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'

type Period = Record<'from' | 'to', string>

export function BookkeeperExport(): ReactNode {
  const { t } = useTranslation('money')
  const dates = useDates()
  const [period, setPeriod] = useState<Period>()
  function openForLastMonth(): void {
    const month = dates.inZone(Date.now()).minus({ months: 1 })
    setPeriod({ from: month.startOf('month').toISODate() ?? '', to: month.endOf('month').toISODate() ?? '' })
  }
  return (
    <>
      <Button icon={<DownloadOutlined aria-hidden />} onClick={openForLastMonth}>
        {t('export.title')}
      </Button>
      {period && (
        <DialogForm<Period>
          title={t('export.title')}
          submitLabel={t('exports:export')}
          initialValues={period}
          onClose={() => setPeriod(undefined)}
          onSubmit={(query) => download('GET exports/invoices', { query, quiet: [422] })}
        >
          <p>{t('export.hint')}</p>
          <div className="form-grid">
            <DayField name="from" label={t('booking:filter.from')} />
            <DayField name="to" label={t('booking:filter.to')} />
          </div>
        </DialogForm>
      )}
    </>
  )
}
