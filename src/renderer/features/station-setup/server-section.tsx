import { Alert, Button, ConfigProvider, Modal } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { platform } from '@renderer/platform/platform'
import { useSession } from '@renderer/session/session'
import { Fingerprint } from './fingerprint'
import { ServerChoice } from './server-choice'
import { Section, SwitchSetting } from './setting'
import { useConfigureDesktop, useDesktopState } from './use-desktop-state'

export function ServerSection({ isOpen }: { isOpen: boolean }): ReactNode {
  const { t } = useTranslation('station')
  const state = useDesktopState()
  const configure = useConfigureDesktop()
  const isOnline = useSession((session) => session.isOnline)
  const [isChoosing, setIsChoosing] = useState(false)
  if (!platform.desktop || !state?.connection) return null

  const { connection, sharing } = state
  // A server that has moved or has a new certificate cannot check an admin's password.
  const mayChange = isOpen || (!isOnline && !state.kiosk)
  return (
    <Section title={t('server.title')}>
      <div className="setting">
        <p>{t(`server.${connection.kind}`, connection)}</p>
        <Button disabled={!mayChange} onClick={() => setIsChoosing(true)}>
          {t('server.change')}
        </Button>
      </div>
      {!isOnline && <Alert type="warning" showIcon title={t('server.offline')} />}
      {connection.kind === 'local' && (
        <SwitchSetting
          label={t('server.share')}
          hint={t('server.shareHint')}
          checked={sharing !== null}
          onChange={(serveStations) => configure({ serveStations })}
        />
      )}
      {sharing && (
        <>
          <p>
            {sharing.urls.length > 0 ? t('server.addresses', { urls: sharing.urls }) : t('server.noNetwork')}
          </p>
          <Fingerprint value={sharing.fingerprint} />
        </>
      )}
      <ConfigProvider componentDisabled={false}>
        <Modal
          open={isChoosing}
          title={t('server.change')}
          footer={null}
          width={600}
          destroyOnHidden
          onCancel={() => setIsChoosing(false)}
        >
          <p className="muted">{t('server.changeHint')}</p>
          <ServerChoice desktop={platform.desktop} />
        </Modal>
      </ConfigProvider>
    </Section>
  )
}
