import { SoundOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Button, Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { SOUNDS } from '@shared/bridge/constants'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { Section, Setting, SwitchSetting } from './setting'

export function OutputSection(): ReactNode {
  const { t } = useTranslation('station')
  const { sounds, scannerBeep, printer } = useStationSettings()
  const printers = useQuery({
    queryKey: ['printers'],
    queryFn: () => platform.desktop?.printers(),
    enabled: platform.isDesktop,
  })
  return (
    <Section title={t(platform.isDesktop ? 'output.title' : 'output.soundsTitle')}>
      <SwitchSetting
        label={t('output.sounds')}
        checked={sounds}
        onChange={(next) => useStationSettings.setState({ sounds: next })}
      />
      <div className="row">
        {SOUNDS.map((sound) => (
          <Button
            key={sound}
            icon={<SoundOutlined aria-hidden />}
            disabled={!sounds}
            onClick={() => platform.playSound(sound)}
          >
            {t(`output.sound.${sound}`)}
          </Button>
        ))}
      </div>
      {platform.isDesktop && (
        <>
          <SwitchSetting
            label={t('output.beep')}
            hint={t('output.beepHint')}
            checked={scannerBeep}
            onChange={(next) => useStationSettings.setState({ scannerBeep: next })}
          />
          <Setting label={t('output.printer')} hint={t('output.printerHint')}>
            {(id) => (
              <Select
                id={id}
                allowClear
                value={printer}
                loading={printers.isFetching}
                placeholder={t('output.noPrinter')}
                notFoundContent={t('output.noPrinters')}
                options={printers.data?.map(({ name, label }) => ({ value: name, label }))}
                onChange={(next?: string) => useStationSettings.setState({ printer: next ?? null })}
              />
            )}
          </Setting>
        </>
      )}
    </Section>
  )
}
