import { useQuery } from '@tanstack/react-query'
import { Alert, Select, Typography } from 'antd'
import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MAX_SERIAL_PORTS, SERIAL_PORT } from '@shared/bridge/constants'
import type { ScannerList } from '@shared/bridge/types'
import { platform } from '@renderer/platform/platform'
import { toast } from '@renderer/shell/toast'
import { Setting } from './setting'
import { useConfigureDesktop } from './use-desktop-state'

const PORTS_POLL_MS = 3_000

export function UsbScanners(): ReactNode {
  const { t } = useTranslation('station')
  const [list, setList] = useState<ScannerList>()
  useEffect(() => {
    void platform.desktop?.scanners().then(setList)
    return platform.desktop?.onScanners(setList)
  }, [])

  if (!list) return null
  return (
    <>
      {list.driverError && (
        <Alert type="warning" showIcon title={t('scanner.noDriver')} description={list.driverError} />
      )}
      {!list.driverError && list.scanners.length === 0 && <p className="muted">{t('scanner.none')}</p>}
      {list.scanners.map(({ id, name, usbId, status, report, udevRule }) => (
        <Alert
          key={id}
          showIcon
          type={status === 'ready' || status === 'keyboard' ? 'success' : 'warning'}
          title={`${name}${usbId && ` (${usbId})`}: ${t(udevRule ? 'scanner.needsRule' : `scanner.status.${status}`, { report })}`}
          description={
            udevRule && (
              <Typography.Text code copyable>
                {udevRule}
              </Typography.Text>
            )
          }
          style={{ overflowWrap: 'anywhere' }}
        />
      ))}
    </>
  )
}

/** Offers the ports that the system lists, and takes any other that is typed. */
export function SerialPorts({ chosen }: { chosen: string[] }): ReactNode {
  const { t } = useTranslation('station')
  const configure = useConfigureDesktop()
  const [isOpen, setIsOpen] = useState(false)
  const ports = useQuery({
    queryKey: ['serial ports'],
    queryFn: () => platform.desktop?.serialPorts(),
    enabled: isOpen,
    refetchInterval: PORTS_POLL_MS,
  })

  function choose(typed: string[]): void {
    const serialPorts = [...new Set(typed.map((port) => port.trim().replace(/^com/i, 'COM')))]
    const wrong = serialPorts.find((port) => !SERIAL_PORT.test(port))
    if (wrong === undefined) configure({ serialPorts })
    else toast.error(t('scanner.notAPort', { port: wrong }))
  }

  return (
    <Setting label={t('scanner.serial')} hint={t('scanner.serialHint')}>
      {(id) => (
        <Select
          id={id}
          mode="tags"
          value={chosen}
          maxCount={MAX_SERIAL_PORTS}
          loading={ports.isLoading}
          popupMatchSelectWidth={false}
          placeholder={t('scanner.noPort')}
          notFoundContent={ports.error?.message ?? t('scanner.noPorts')}
          options={ports.data?.map(({ path, name }) => ({ value: path, label: `${name} ${path}`.trim() }))}
          onOpenChange={setIsOpen}
          onChange={choose}
        />
      )}
    </Setting>
  )
}
