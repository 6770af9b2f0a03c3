import { QRCode } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { calibrate, CALIBRATION_CODE } from '@renderer/device/keyboard-layouts'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { useScanner } from '@renderer/scanner/use-scanner'
import { GROUP_SEPARATOR } from '@renderer/scanner/wedge/key-meaning'

const visible = (code: string): string => code.replaceAll(GROUP_SEPARATOR, '<GS>')

const SHOWN = 5

/** Shows what the scanner delivers, and sets the keyboard layout when that is the calibration code. */
export function LiveTest({ mayCalibrate }: { mayCalibrate: boolean }): ReactNode {
  const { t } = useTranslation('station')
  const [scans, setScans] = useState<{ code: string; note: string }[]>([])

  useScanner((code, readings) => {
    const layout = mayCalibrate && readings ? calibrate(readings) : undefined
    if (layout) useStationSettings.setState({ keyboardLayout: layout })
    const scan = layout
      ? { code: CALIBRATION_CODE, note: t('scanner.calibrated', { layout: t(`scanner.layouts.${layout}`) }) }
      : { code, note: t(readings ? 'scanner.viaKeyboard' : 'scanner.viaUsb') }
    setScans((before) => [scan, ...before].slice(0, SHOWN))
    platform.playSound('done')
  })

  return (
    <div className="live-test">
      <div role="log" aria-label={t('scanner.test')}>
        {scans.length === 0 && <span className="muted">{t('scanner.tryIt')}</span>}
        {scans.map(({ code, note }, index) => (
          <div key={index}>
            <code>{visible(code)}</code> <span className="muted">{note}</span>
          </div>
        ))}
      </div>
      <figure>
        <QRCode
          type="svg"
          value={CALIBRATION_CODE}
          size={120}
          color="#000"
          bgColor="#fff"
          aria-label={t('scanner.calibration')}
        />
        <figcaption className="muted">{t('scanner.calibration')}</figcaption>
      </figure>
    </div>
  )
}
