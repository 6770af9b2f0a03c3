import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Container } from '@shared/api/places'
import { placeId, placeKey, placeType, type PlaceKey } from '@shared/stock/places'
import { useApiQuery } from '@renderer/api/use-api'
import { containerText } from '@renderer/text/place-text'
import { CodeField } from '@renderer/ui/form/common-fields'
import { FurtherCodes } from '@renderer/ui/form/further-codes'
import { PlaceSelect } from '@renderer/ui/form/place-select'
import { RecordPage } from '@renderer/ui/form/record-page'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { required } from '@renderer/ui/form/rules'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { LedgerList } from '@renderer/ui/stock/ledger-list'
import { PlaceStockList } from '@renderer/ui/stock/place-stock-list'

const parentOf = ({ parent_type, parent_id }: Container): PlaceKey => placeKey(parent_type, parent_id)

/** A parent that was left alone is not sent, or saving would fetch back a case that has been moved meanwhile. */
function toBody(
  { parent_id, ...fields }: Record<string, unknown>,
  container?: Container,
): Record<string, unknown> {
  const parent = parent_id as PlaceKey
  if (container && parent === parentOf(container)) return fields
  return { ...fields, parent_type: placeType(parent), parent_id: placeId(parent) }
}

function ContainerTabs({ form, id }: { form: ReactNode; id: number }): ReactNode {
  const { t } = useTranslation('places')
  const place = { packable_type: 'Container', packable_id: id } as const
  return (
    <PageTabs
      items={[
        { key: 'details', label: t('common:details'), children: form },
        {
          key: 'stock',
          label: t('container.contents'),
          children: <PlaceStockList place={place} empty={t('stock:emptyPlace')} />,
        },
        { key: 'history', label: t('ledger:title'), children: <LedgerList query={place} /> },
      ]}
    />
  )
}

export default function ContainerPage(): ReactNode {
  const { t } = useTranslation('places')
  const hasNoTypes = useApiQuery('GET containertypes', { query: { per_page: 1 } }).data?.meta.total === 0
  return (
    <RecordPage
      resource="containers"
      listPath="/admin/containers"
      addTitle={t('container.add')}
      titleOf={containerText}
      toValues={(container) => ({ ...container, parent_id: parentOf(container) })}
      toBody={toBody}
      moreFields={({ id }) => <FurtherCodes owner={{ packable_type: 'Container', packable_id: id }} />}
      around={(form, { id }) => <ContainerTabs form={form} id={id} />}
    >
      <div className="form-grid">
        <Form.Item
          name="container_type_id"
          label={t('container.type')}
          rules={required}
          extra={hasNoTypes && <Link to="/admin/containertypes/add">{t('container.typeFirst')}</Link>}
        >
          <RemoteSelect route="GET containertypes" allowClear={false} autoFocus />
        </Form.Item>
        <Form.Item
          name="parent_id"
          label={t('container.parent')}
          extra={t('container.parentHint')}
          rules={required}
        >
          <PlaceSelect />
        </Form.Item>
      </div>
      <div className="form-grid">
        <CodeField name="code" label={t('common:code')} hint={t('common:generatedCode')} />
        <Form.Item name="name" label={t('common:name')} extra={t('container.nameHint')}>
          <Input autoComplete="off" />
        </Form.Item>
      </div>
    </RecordPage>
  )
}
