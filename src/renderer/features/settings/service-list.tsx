import { EditOutlined, PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Service, ServiceInput } from '@shared/api/services'
import { useSaveRecord } from '@renderer/api/resources'
import { useBillingRules } from '@renderer/api/use-billing'
import { moneyText } from '@renderer/text/money-text'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { NameField } from '@renderer/ui/form/common-fields'
import { DecimalField } from '@renderer/ui/form/decimal-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { RecordList } from '@renderer/ui/list/record-list'

function ServiceDialog({ service, onClose }: { service: Partial<Service>; onClose(): void }): ReactNode {
  const { t } = useTranslation('money')
  const saveRecord = useSaveRecord()
  return (
    <DialogForm<ServiceInput>
      title={service.name ?? t('services.add')}
      initialValues={service}
      onClose={onClose}
      onSubmit={(values) => saveRecord('services', service.id, { ...values, version: service.version })}
    >
      <NameField />
      <DecimalField required kind="money" name="unit_cents" label={t('services.price')} />
    </DialogForm>
  )
}

export function ServiceList(): ReactNode {
  const { t } = useTranslation('money')
  const { currency } = useBillingRules()
  const [edited, setEdited] = useState<Partial<Service>>()
  return (
    <>
      <h2 className="flush">{t('services.title')}</h2>
      <RecordList
        route="GET services"
        urlPrefix="services_"
        archive="services"
        empty={t('services.empty')}
        toolbar={
          <Button icon={<PlusOutlined aria-hidden />} onClick={() => setEdited({})}>
            {t('services.add')}
          </Button>
        }
        columns={[
          { title: t('common:name'), sort: 'name', render: ({ name }) => name },
          {
            title: t('services.price'),
            align: 'right',
            render: ({ unit_cents = 0 }) => moneyText(unit_cents, currency),
          },
        ]}
        rowActions={(service) => (
          <IconButton Icon={EditOutlined} label={t('common:edit')} onClick={() => setEdited(service)} />
        )}
      />
      {edited && <ServiceDialog service={edited} onClose={() => setEdited(undefined)} />}
    </>
  )
}
