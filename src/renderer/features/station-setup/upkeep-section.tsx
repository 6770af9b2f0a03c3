import { useMutation } from '@tanstack/react-query'
import { Button } from 'antd'
import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { UpdateState } from '@shared/bridge/types'
import { useStationSettings } from '@renderer/device/station-settings'
import type { Desktop } from '@renderer/platform/platform-types'
import { useSession } from '@renderer/session/session'
import { toast } from '@renderer/shell/toast'
import { useStation } from '@renderer/station/use-station'
import type { AdminAccess } from './admin-access'
import { Section } from './setting'
import { useDesktopState } from './use-desktop-state'

interface UpkeepProps {
  desktop: Desktop
  access: AdminAccess
}

function Update({ desktop, access }: UpkeepProps): ReactNode {
  const { t } = useTranslation('station')
  const installed = useDesktopState()?.version
  const [update, setUpdate] = useState<UpdateState>()
  const check = useMutation({ mutationFn: desktop.checkForUpdate })
  const install = useMutation({ mutationFn: desktop.installUpdate })
  useEffect(() => {
    void desktop.update().then(setUpdate)
    return desktop.onUpdate(setUpdate)
  }, [desktop])

  if (!update || !installed) return null
  const text = update.status === 'ready' && update.needsPassword ? 'needs_password' : update.status
  return (
    <div className="setting">
      <div>
        {t('upkeep.version', { version: installed })}
        <span className="muted" role="status">
          {t(`upkeep.update.${text}`, { ...update })}
        </span>
      </div>
      {update.status === 'ready' ? (
        <Button
          loading={install.isPending}
          onClick={() => (access.isAdmin ? install.mutate() : access.ask())}
        >
          {t('upkeep.install')}
        </Button>
      ) : (
        update.status !== 'no_source' && (
          <Button loading={check.isPending || update.status === 'downloading'} onClick={() => check.mutate()}>
            {t('upkeep.check')}
          </Button>
        )
      )}
    </div>
  )
}

export function UpkeepSection({ desktop, access }: UpkeepProps): ReactNode {
  const { t } = useTranslation('station')
  const file = useDesktopState()?.logFile
  const save = useMutation({
    mutationFn() {
      const { meta, isOnline } = useSession.getState()
      const { unsent, failure, storageFailure } = useStation.getState()
      return desktop.saveSupportFile(`rampe-support-${new Date().toISOString().slice(0, 10)}.zip`, {
        settings: { ...useStationSettings.getState() },
        server: { version: meta?.version ?? null, apiLevel: meta?.api_level ?? null, isOnline },
        outbox: { unsent, failure, storageFailure },
      })
    },
    onSuccess: (isSaved) => isSaved && toast.success(t('upkeep.saved')),
    onError: (error) => toast.error(t('upkeep.notSaved'), error.message),
  })
  return (
    <Section title={t('upkeep.title')}>
      <Update desktop={desktop} access={access} />
      <div className="setting">
        <div style={{ overflowWrap: 'anywhere' }}>
          {t('upkeep.support')}
          <span className="muted">{t('upkeep.supportHint', { file })}</span>
        </div>
        <Button loading={save.isPending} onClick={() => save.mutate()}>
          {t('upkeep.save')}
        </Button>
      </div>
    </Section>
  )
}
