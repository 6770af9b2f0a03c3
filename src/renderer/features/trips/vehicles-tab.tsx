import { EditOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Vehicle } from '@shared/api/trips'
import { useSaveRecord } from '@renderer/api/resources'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { NameField } from '@renderer/ui/form/common-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { MeasureInput } from '@renderer/ui/form/number-input'
import { RecordList } from '@renderer/ui/list/record-list'
import { PrintLabelsButton } from '@renderer/ui/printing/print-labels-button'

function VehicleDialog({ vehicle, onClose }: { vehicle: Partial<Vehicle>; onClose: () => void }): ReactNode {
  const { t } = useTranslation('trips')
  const save = useSaveRecord()
  return (
    <DialogForm<Partial<Vehicle>>
      title={t(vehicle.id ? 'vehicles.edit' : 'vehicles.add')}
      initialValues={vehicle}
      onSubmit={(values) => save('vehicles', vehicle.id, { ...values, version: vehicle.version })}
      onClose={onClose}
    >
      <NameField />
      <div className="form-grid">
        <Form.Item name="plate" label={t('vehicles.plate')}>
          <Input autoComplete="off" />
        </Form.Item>
        <Form.Item name="payload" label={t('vehicles.payload')}>
          <MeasureInput unit="kg" />
        </Form.Item>
      </div>
    </DialogForm>
  )
}

export default function VehiclesTab(): ReactNode {
  const { t } = useTranslation('trips')
  const [edited, setEdited] = useState<Partial<Vehicle>>()
  return (
    <>
      <RecordList
        route="GET vehicles"
        archive="vehicles"
        empty={t('vehicles.empty')}
        toolbar={
          <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEdited({})}>
            {t('vehicles.add')}
          </Button>
        }
        rowActions={(vehicle) => (
          <>
            <PrintLabelsButton
              size="small"
              subjects={{ texts: [{ code: vehicle.code, name: vehicle.name, detail: vehicle.plate }] }}
            />
            <IconButton Icon={EditOutlined} label={t('common:edit')} onClick={() => setEdited(vehicle)} />
          </>
        )}
        columns={[
          { title: t('common:name'), sort: 'name', render: ({ name }) => name },
          { title: t('vehicles.plate'), responsive: ['md'], render: ({ plate }) => plate },
          {
            title: t('vehicles.payload'),
            render: ({ payload }) => payload !== null && t('figures.weight', { weight: payload }),
          },
        ]}
      />
      {edited && <VehicleDialog vehicle={edited} onClose={() => setEdited(undefined)} />}
    </>
  )
}
