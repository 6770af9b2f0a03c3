import { Button, Form, Popconfirm, Select } from 'antd'
import type { Rule } from 'antd/es/form'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { MissingGear } from '@shared/api/whereabouts'
import { distinct, groupBy, sum } from '@shared/iterables'
import { placeId, placeKey, placeType, type PlaceKey } from '@shared/stock/places'
import { useApiMutation } from '@renderer/api/use-api'
import { useBooking } from '@renderer/api/use-booking'
import { useHasRole } from '@renderer/session/session'
import { useDates } from '@renderer/text/dates'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { AmountInput } from '@renderer/ui/form/number-input'
import { PlaceSelect } from '@renderer/ui/form/place-select'
import { required } from '@renderer/ui/form/rules'
import { RecordList } from '@renderer/ui/list/record-list'
import { entityText } from '@renderer/ui/stock/gear-text'
import { GearCell } from './gear-cell'

function FoundDialog({ gear, onClose }: { gear: MissingGear; onClose: () => void }): ReactNode {
  const { t } = useTranslation('care')
  const move = useBooking('POST move')
  const [likeliest] = gear.look_in
  const losses = [...groupBy(gear.findings, (finding) => finding.event?.id ?? 0)].map(([value, same]) => ({
    value,
    label: same[0]?.event?.name ?? t('desk:whose.nobody'),
    amount: sum(same, (finding) => finding.amount),
  }))
  const fitsLoss: Rule = ({ getFieldValue }) => ({
    type: 'number',
    max: losses.find(({ value }) => value === getFieldValue('lost_on'))?.amount ?? gear.amount,
  })
  return (
    <DialogForm<{ place: PlaceKey; amount?: number; lost_on?: number }>
      title={t('missing.foundTitle', { subject: entityText(gear) })}
      initialValues={{
        place: likeliest && placeKey(likeliest.type, likeliest.id),
        amount: losses.length > 1 ? 1 : gear.amount,
      }}
      onSubmit={({ place, amount = 1, lost_on }) =>
        move({
          body: {
            entity_id: gear.id,
            amount,
            lost_on_event_id: lost_on,
            to_packable_type: placeType(place),
            to_packable_id: placeId(place),
          },
        })
      }
      onClose={onClose}
    >
      <Form.Item name="place" label={t('missing.liesAt')} rules={required}>
        <PlaceSelect types={['Container']} />
      </Form.Item>
      {losses.length > 1 && (
        <Form.Item name="lost_on" label={t('missing.lost')} rules={required}>
          <Select
            options={losses.map(({ value, label, amount }) => ({ value, label: `${label} (${amount})` }))}
          />
        </Form.Item>
      )}
      {gear.amount > 1 && (
        <Form.Item
          name="amount"
          label={t('common:amount')}
          dependencies={['lost_on']}
          rules={[...required, fitsLoss]}
        >
          <AmountInput />
        </Form.Item>
      )}
    </DialogForm>
  )
}

function Actions({ gear }: { gear: MissingGear }): ReactNode {
  const { t } = useTranslation('care')
  const [isFinding, setIsFinding] = useState(false)
  const writeOff = useApiMutation('POST write-offs')
  const isAdmin = useHasRole('admin')
  return (
    <>
      <Button onClick={() => setIsFinding(true)}>{t('missing.found')}</Button>
      {isAdmin && (
        <Popconfirm
          title={t('workshop.reallyWriteOff')}
          okText={t('workshop.writeOff')}
          onConfirm={() => writeOff.mutate({ body: { entity_id: gear.id, amount: gear.amount } })}
        >
          <Button type="text">{t('workshop.writeOff')}</Button>
        </Popconfirm>
      )}
      {isFinding && <FoundDialog gear={gear} onClose={() => setIsFinding(false)} />}
    </>
  )
}

export function MissingList(): ReactNode {
  const { t } = useTranslation('care')
  const dates = useDates()
  return (
    <RecordList
      route="GET missing"
      empty={t('missing.empty')}
      columns={[
        { title: t('gear'), sort: 'article', render: (gear) => <GearCell gear={gear} /> },
        {
          title: t('missing.lost'),
          render: ({ findings }) => (
            <>
              <div>{distinct(findings.map((finding) => finding.event?.name)).join(' · ')}</div>
              {distinct(findings.map((finding) => finding.case?.code)).map((code) => (
                <div key={code} className="code">
                  {code}
                </div>
              ))}
              {findings[0] && (
                <div className="muted">{t('missing.since', { date: dates.date(findings[0].at) })}</div>
              )}
            </>
          ),
        },
        {
          title: t('missing.lastScan'),
          render: ({ last_scan: scan }) =>
            scan ? (
              <>
                <div>{dates.dateTime(scan.happened_at)}</div>
                <div className="muted">{scan.user?.name}</div>
                {scan.to && (
                  <div className="muted">→ {scan.to.type === 'Container' ? scan.to.code : scan.to.name}</div>
                )}
              </>
            ) : (
              '–'
            ),
        },
        {
          title: t('missing.lookIn'),
          width: 150,
          render: ({ look_in }) => look_in.map((place) => place.code).join(' → ') || '–',
        },
      ]}
      rowActions={(gear) => <Actions gear={gear} />}
    />
  )
}
