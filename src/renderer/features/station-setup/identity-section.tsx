import { Input, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { useStationSettings } from '@renderer/device/station-settings'
import { useHasRole } from '@renderer/session/session'
import { Section, Setting, SwitchSetting } from './setting'
import { useConfigureDesktop, useDesktopState } from './use-desktop-state'

export function IdentitySection({ adminToken }: { adminToken: string | undefined }): ReactNode {
  const { t } = useTranslation('station')
  const { name, warehouseId } = useStationSettings()
  const desktop = useDesktopState()
  const configure = useConfigureDesktop()
  const mayList = useHasRole('staff') || adminToken !== undefined
  const warehouses = useApiQuery('GET warehouses', {
    query: { per_page: 500 },
    token: adminToken,
    enabled: mayList,
    quiet: true,
  })
  return (
    <Section title={t('identity.title')}>
      <Setting label={t('identity.name')} hint={t('identity.nameHint')}>
        {(id) => (
          <Input
            id={id}
            value={name}
            maxLength={100}
            onChange={({ target }) => useStationSettings.setState({ name: target.value })}
          />
        )}
      </Setting>
      <Setting label={t('identity.warehouse')} hint={t('identity.warehouseHint')}>
        {(id) => (
          <Select
            id={id}
            allowClear
            disabled={!mayList || undefined}
            value={warehouses.data ? warehouseId : null}
            loading={warehouses.isFetching}
            placeholder={
              warehouses.error?.text ?? t(mayList ? 'identity.noWarehouse' : 'identity.signInFirst')
            }
            options={warehouses.data?.data.map((warehouse) => ({
              value: warehouse.id,
              label: warehouse.name,
            }))}
            onChange={(next?: number) => useStationSettings.setState({ warehouseId: next ?? null })}
          />
        )}
      </Setting>
      {desktop && (
        <>
          <SwitchSetting
            label={t('identity.kiosk')}
            hint={t('identity.kioskHint')}
            checked={desktop.kiosk}
            onChange={(kiosk) => configure({ kiosk })}
          />
          <SwitchSetting
            label={t('identity.autostart')}
            checked={desktop.startWithSystem}
            onChange={(startWithSystem) => configure({ startWithSystem })}
          />
        </>
      )}
    </Section>
  )
}
