import { CloudServerOutlined, DesktopOutlined, LoadingOutlined, PlayCircleOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Alert } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Connection } from '@shared/bridge/types'
import type { Desktop } from '@renderer/platform/platform-types'
import { ConnectForm } from './connect-form'
import { useDesktopState } from './use-desktop-state'

const CHOICES = [
  { kind: 'demo', Icon: PlayCircleOutlined },
  { kind: 'local', Icon: DesktopOutlined },
  { kind: 'remote', Icon: CloudServerOutlined },
] as const

/** Where this desktop's data lives. Changing it deletes nothing. */
export function ServerChoice({ desktop }: { desktop: Desktop }): ReactNode {
  const { t } = useTranslation('station')
  const state = useDesktopState()
  const [isRemote, setIsRemote] = useState(false)
  const connect = useMutation({
    async mutationFn(connection: Connection) {
      const server = await desktop.connect(connection)
      // The first screen says what to do about a damaged database.
      if (server.status === 'failed' && !server.damage) throw new Error(server.message)
      // The page may reach only the server that it was loaded for.
      window.location.assign('/')
    },
  })
  const isBusy = connect.isPending || connect.isSuccess
  const address = state?.connection?.kind === 'remote' ? state.connection.url : undefined
  const textOf = (kind: string): string => (kind === 'local' && state?.hasLocalData ? 'existing' : kind)

  return (
    <div className="stack">
      {connect.error && (
        <Alert type="error" showIcon title={t('start.failed')} description={connect.error.message} />
      )}
      {isRemote ? (
        <ConnectForm
          desktop={desktop}
          address={address}
          onConnect={connect.mutate}
          onBack={() => setIsRemote(false)}
        />
      ) : (
        CHOICES.map(({ kind, Icon }) => {
          const text = textOf(kind)
          return (
            <button
              key={kind}
              type="button"
              className="choice"
              disabled={isBusy}
              onClick={() => (kind === 'remote' ? setIsRemote(true) : connect.mutate({ kind }))}
            >
              {isBusy && connect.variables.kind === kind ? (
                <LoadingOutlined aria-hidden />
              ) : (
                <Icon aria-hidden />
              )}
              <strong>{t(`start.${text}.title`)}</strong>
              <span className="muted">{t(`start.${text}.text`)}</span>
            </button>
          )
        })
      )}
    </div>
  )
}
