import { Form, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '@shared/limits'
import { placeId, placeType, type PlaceKey } from '@shared/stock/places'
import { saveRecord } from '@renderer/api/resources'
import { useApiQuery } from '@renderer/api/use-api'
import { useBooking } from '@renderer/api/use-booking'
import { toast } from '@renderer/shell/toast'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { PlaceSelect } from '@renderer/ui/form/place-select'
import { required } from '@renderer/ui/form/rules'
import { RunFields } from '@renderer/ui/form/run-fields'

interface ContainerRunDialogProps {
  isShelf: boolean
  parent?: PlaceKey
  onClose: () => void
}

interface Values {
  container_type_id?: number
  /** Named as the server names its errors. */
  parent_id: PlaceKey
  amount: number
  first_code?: string
}

/** Adds several shelves or cases of one type at once. */
export function ContainerRunDialog({ isShelf, parent, onClose }: ContainerRunDialogProps): ReactNode {
  const { t } = useTranslation('places')
  const types = useApiQuery('GET containertypes', { query: { per_page: LIMITS.perPage } })
  const create = useBooking('POST containers/run')
  if (!types.isFetchedAfterMount) return null
  const fitting = types.data?.data.filter((type) => !isShelf || type.is_shelf) ?? []
  // A new firm should not have to learn of container types before it has a shelf.
  const needsShelfType = isShelf && types.isSuccess && fitting.length === 0

  async function submit({ container_type_id, parent_id: place, amount, first_code }: Values): Promise<void> {
    const typeId =
      container_type_id ??
      fitting[0]?.id ??
      (await saveRecord('containertypes', undefined, { name: t('shelf.typeName'), is_shelf: true })).id
    await create({
      body: {
        container_type_id: typeId,
        parent_type: placeType(place),
        parent_id: placeId(place),
        amount,
        first_code: first_code?.trim() || undefined,
      },
    })
    toast.success(t('common:form.saved'))
  }

  return (
    <DialogForm<Values>
      title={t(isShelf ? 'shelf.add' : 'container.addRun')}
      initialValues={{
        parent_id: parent,
        amount: 1,
        container_type_id: isShelf ? fitting[0]?.id : undefined,
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <RunFields max={LIMITS.containersPerRun} />
      {!needsShelfType && (
        <Form.Item name="container_type_id" label={t('container.type')} rules={required}>
          <Select
            showSearch={{ optionFilterProp: 'label' }}
            options={fitting.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </Form.Item>
      )}
      <Form.Item name="parent_id" label={t('container.parent')} rules={required}>
        <PlaceSelect types={['Warehouse', 'Container']} />
      </Form.Item>
    </DialogForm>
  )
}
