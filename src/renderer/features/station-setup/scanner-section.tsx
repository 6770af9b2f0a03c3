import { Alert, Select } from 'antd'
import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { HID_LAYOUTS } from '@shared/bridge/constants'
import type { ScannerList } from '@shared/bridge/types'
import { KEYBOARD_LAYOUTS } from '@renderer/device/keyboard-layouts'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { LiveTest } from './live-test'
import { Section, Setting, SwitchSetting } from './setting'
import { useConfigureDesktop, useDesktopState } from './use-desktop-state'

function UsbScanners(): ReactNode {
  const { t } = useTranslation('station')
  const [list, setList] = useState<ScannerList>()
  useEffect(() => {
    void platform.desktop?.scanners().then(setList)
    return platform.desktop?.onScanners(setList)
  }, [])

  if (!list) return null
  if (list.driverError)
    return <Alert type="warning" showIcon title={t('scanner.noDriver')} description={list.driverError} />
  if (list.scanners.length === 0) return <p className="muted">{t('scanner.none')}</p>
  return list.scanners.map(({ id, name, usbId, status, report }) => (
    <Alert
      key={id}
      showIcon
      type={status === 'ready' || status === 'keyboard' ? 'success' : 'warning'}
      title={`${name} (${usbId}): ${t(`scanner.status.${status}`, { report })}`}
      style={{ overflowWrap: 'anywhere' }}
    />
  ))
}

export function ScannerSection({ isOpen }: { isOpen: boolean }): ReactNode {
  const { t } = useTranslation('station')
  const { keyboardLayout, scanWithoutSuffix } = useStationSettings()
  const desktop = useDesktopState()
  const configure = useConfigureDesktop()
  return (
    <Section title={t('scanner.title')}>
      <UsbScanners />
      <LiveTest mayCalibrate={isOpen} />
      <Setting label={t('scanner.layout')} hint={t('scanner.layoutHint')}>
        {(id) => (
          <Select
            id={id}
            value={keyboardLayout}
            options={KEYBOARD_LAYOUTS.map((value) => ({ value, label: t(`scanner.layouts.${value}`) }))}
            onChange={(next) => useStationSettings.setState({ keyboardLayout: next })}
          />
        )}
      </Setting>
      <SwitchSetting
        label={t('scanner.noSuffix')}
        hint={t('scanner.noSuffixHint')}
        checked={scanWithoutSuffix}
        onChange={(next) => useStationSettings.setState({ scanWithoutSuffix: next })}
      />
      {desktop && (
        <Setting label={t('scanner.hidLayout')} hint={t('scanner.hidLayoutHint')}>
          {(id) => (
            <Select
              id={id}
              value={desktop.hidLayout}
              options={['auto', ...HID_LAYOUTS].map((value) => ({
                value,
                label: t(`scanner.hidLayouts.${value}`),
              }))}
              onChange={(hidLayout) => configure({ hidLayout })}
            />
          )}
        </Setting>
      )}
    </Section>
  )
}
