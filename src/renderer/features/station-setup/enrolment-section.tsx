import { useMutation } from '@tanstack/react-query'
import { Button, InputNumber } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { api } from '@renderer/api/api'
import { storeEnrolment, useEnrolment } from '@renderer/api/enrolment'
import { useStationSettings } from '@renderer/device/station-settings'
import type { AdminAccess } from './admin-access'
import { Section, Setting } from './setting'

export function EnrolmentSection({ access }: { access: AdminAccess }): ReactNode {
  const { t } = useTranslation('station')
  const secret = useEnrolment((enrolment) => enrolment.secret)
  const { name, idleLockMinutes } = useStationSettings()
  const { token } = access

  const toggle = useMutation({
    async mutationFn() {
      if (!secret) {
        const enrolled = await api('POST stations', {
          token,
          body: { name: name.trim() || t('enrolment.unnamed') },
        })
        return storeEnrolment(enrolled.station_secret)
      }
      const { station } = await api('POST stations/identify', { token, body: { station_secret: secret } })
      if (station) await api('DELETE stations/{id}', { token, params: { id: station.id } })
      await storeEnrolment(null)
    },
  })

  return (
    <Section title={t('enrolment.title')}>
      <div className="setting">
        <p>{t(secret ? 'enrolment.enrolled' : 'enrolment.notEnrolled')}</p>
        <Button
          danger={Boolean(secret)}
          loading={toggle.isPending}
          onClick={() => (access.isAdmin ? toggle.mutate() : access.ask())}
        >
          {t(secret ? 'enrolment.revoke' : access.isAdmin ? 'enrolment.enrol' : 'unlock.ask')}
        </Button>
      </div>
      {secret && (
        <Setting label={t('enrolment.idle')} hint={t('enrolment.idleHint')}>
          {(id) => (
            <InputNumber
              id={id}
              min={0}
              max={1440}
              precision={0}
              value={idleLockMinutes}
              onChange={(next) => next !== null && useStationSettings.setState({ idleLockMinutes: next })}
            />
          )}
        </Setting>
      )}
    </Section>
  )
}
