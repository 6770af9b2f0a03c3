import './trips.css'
import { Alert, Button, Form, Input, Result } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation, useNavigate, useParams, useSearchParams } from 'react-router-dom'
import type { Signature, Signing } from '@shared/api/handovers'
import { sum } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { isEmail } from '@shared/email'
import { useApiQuery } from '@renderer/api/use-api'
import { desk } from '@renderer/desk/use-desk'
import { useSetting } from '@renderer/session/settings'
import { getStation } from '@renderer/station/use-station'
import { ApiForm } from '@renderer/ui/form/api-form'
import { Page } from '@renderer/ui/page/page'
import { SignedCopyButton } from '@renderer/ui/printing/document-list'
import { GearList } from './gear-list'
import { handoverOf, type Handover } from './handover'
import { NoReplica } from './no-replica'
import { SignatureInput } from './signature-input'
import { useReplica } from './use-replica'

type Values = Pick<Signing, 'name' | 'strokes' | 'deposit' | 'email'>
/** Without the signature if the server has not answered yet. */
type Signed = { name: string; signature?: Signature }

async function sign(eventId: number, { kind, trip, shown }: Handover, values: Values): Promise<Signed> {
  await desk.idle()
  const station = await getStation()
  const name = values.name.trim()
  const body = {
    ...{ kind, name, shown, strokes: values.strokes },
    trip_code: trip?.code || undefined,
    deposit: values.deposit?.trim() || undefined,
    email: values.email?.trim() || undefined,
    signed_at: new Date(station.clock.now).toISOString(),
  }
  const effect =
    kind === 'return' ? null : ({ kind: 'signature', eventId, tripCode: trip?.code ?? null, name } as const)
  const signature = await station.request(
    'POST events/{id}/signatures',
    { params: { id: eventId }, body },
    effect,
  )
  return { name, signature: signature as Signature | undefined }
}

/** Reminds the counter of what there is to give back. */
function Deposits({ eventId: id }: { eventId: number }): ReactNode {
  const { t } = useTranslation('trips')
  const trips = useApiQuery('GET events/{id}/trips', { params: { id }, quiet: true }).data?.data ?? []
  const deposits = trips.map(({ deposit }) => deposit).filter(Boolean)
  return (
    deposits.length > 0 && <Alert type="info" showIcon title={`${t('deposit')}: ${deposits.join(', ')}`} />
  )
}

function HandoverForm({
  eventId,
  handover,
  onSigned,
}: {
  eventId: number
  handover: Handover
  onSigned: (signed: Signed) => void
}): ReactNode {
  const { t } = useTranslation('trips')
  const { kind, trip, shown, departs, hasBlocked } = handover
  const pieces = sum(shown.lines, (line) => line.amount)
  // Without the server nothing else would check these, and the person is gone by the time that it does.
  const checkStrokes = async (_: unknown, strokes: Values['strokes'] = []): Promise<void> => {
    if (strokes.length === 0) throw new Error(t('handover.unsigned'))
    if (strokes.flat().length > LIMITS.signaturePoints) throw new Error(t('handover.tooLong'))
  }
  const checkEmail = async (_: unknown, email = ''): Promise<void> => {
    if (email.trim() && !isEmail(email.trim())) throw new Error(t('common:form.email'))
  }

  return (
    <div className="stack trip-column">
      {trip?.signed_by && <Alert type="success" showIcon title={t('signedBy', { name: trip.signed_by })} />}
      {hasBlocked && <Alert type="warning" showIcon title={t('handover.blocked')} />}
      {kind === 'return' && <Deposits eventId={eventId} />}
      <section className="panel stack" aria-label={t('handover.list')}>
        <GearList isFlaw title={t('handover.lacking')} lines={shown.lacking} />
        <GearList isFlaw title={t('handover.damage')} lines={shown.damage} />
        <GearList title={t(`handover.lines.${kind}`, { count: pieces })} lines={shown.lines} />
        <GearList title={t('handover.cases')} cases={shown.cases} />
        {pieces + shown.lacking.length + shown.cases.length === 0 && (
          <span className="muted">{t('desk:load.empty')}</span>
        )}
      </section>
      {shown.terms && (
        <section className="panel">
          <h2>{t('handover.terms')}</h2>
          <div className="plain-text">{shown.terms}</div>
        </section>
      )}
      <ApiForm<Values>
        className="panel"
        size="large"
        requiredMark={false}
        onSubmit={(values) => sign(eventId, handover, values).then(onSigned)}
        footer={({ isSaving }) => (
          <Button block type="primary" htmlType="submit" className="sign-button" loading={isSaving}>
            {t(`handover.confirm.${kind}`)}
          </Button>
        )}
      >
        <Form.Item name="name" label={t('handover.name')} rules={[{ required: true, whitespace: true }]}>
          <Input autoComplete="off" autoCapitalize="words" maxLength={LIMITS.nameLength} />
        </Form.Item>
        <Form.Item
          name="email"
          label={t('handover.email')}
          rules={[{ validator: checkEmail }]}
          validateTrigger="onBlur"
        >
          <Input autoComplete="off" inputMode="email" />
        </Form.Item>
        {kind === 'delivery' && (trip ? trip.kind === 'collection' : departs) && (
          <Form.Item name="deposit" label={t('handover.deposit')} extra={t('depositHint')}>
            <Input autoComplete="off" maxLength={LIMITS.nameLength} />
          </Form.Item>
        )}
        <Form.Item
          name="strokes"
          label={t('signature')}
          rules={[{ validator: checkStrokes }]}
          validateTrigger={[]}
          extra={departs && t('handover.departs')}
        >
          {/* A signature is for the list that stood above it, so a change of that wipes it. */}
          <SignatureInput key={JSON.stringify({ ...shown, number: null })} />
        </Form.Item>
      </ApiForm>
    </div>
  )
}

export default function HandoverPage(): ReactNode {
  const { t } = useTranslation('trips')
  const navigate = useNavigate()
  const isFirstPage = useLocation().key === 'default'
  const eventId = Number(useParams().id)
  const what = useSearchParams()[0].get('for')
  const stock = useReplica(eventId)
  const terms = useSetting('legal.hireTerms', '')
  const [signed, setSigned] = useState<Signed>()
  const event = stock?.events.get(eventId)
  const handover = stock && event && handoverOf(stock, event, what, terms)
  const back = (
    <Button
      size="large"
      type={signed ? 'primary' : 'default'}
      onClick={() => void (isFirstPage ? navigate('/staff/trips') : navigate(-1))}
    >
      {t(signed ? 'handover.done' : 'common:back')}
    </Button>
  )

  function content(): ReactNode {
    if (signed) {
      const { name, signature } = signed
      return (
        <Result
          className="trip-column"
          status={signature?.differs ? 'warning' : 'success'}
          title={t('signedBy', { name })}
          subTitle={t(`handover.${!signature ? 'queued' : signature.differs ? 'differs' : 'stored'}`)}
          extra={
            <>
              {signature && <SignedCopyButton size="large" id={signature.id} />}
              {back}
            </>
          }
        />
      )
    }
    if (!stock) return <NoReplica />
    if (!handover) return <Alert type="info" showIcon title={t('handover.nothing')} />
    return <HandoverForm eventId={eventId} handover={handover} onSigned={setSigned} />
  }

  const subtitle = signed
    ? event?.name
    : [handover?.shown.title ?? event?.name, handover?.shown.number].filter(Boolean).join(' · ')
  return (
    <Page
      title={t(what === 'return' ? 'handover.return' : 'handover.delivery')}
      subtitle={subtitle}
      actions={!signed && back}
    >
      {content()}
    </Page>
  )
}
