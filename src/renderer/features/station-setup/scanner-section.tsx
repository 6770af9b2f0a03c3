import { Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { HID_LAYOUTS } from '@shared/bridge/constants'
import { KEYBOARD_LAYOUTS } from '@renderer/device/keyboard-layouts'
import { useStationSettings } from '@renderer/device/station-settings'
import { LiveTest } from './live-test'
import { Section, Setting, SwitchSetting } from './setting'
import { SerialPorts, UsbScanners } from './usb-scanners'
import { useConfigureDesktop, useDesktopState } from './use-desktop-state'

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
      {desktop && <SerialPorts chosen={desktop.serialPorts} />}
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
