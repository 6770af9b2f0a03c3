import { Alert, Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Connection } from '@shared/bridge/types'
import { isLoopback } from '@shared/loopback'
import type { Desktop } from '@renderer/platform/platform-types'
import { findServer } from './find-server'
import { Fingerprint } from './fingerprint'

type Remote = Extract<Connection, { kind: 'remote' }>

interface ConnectFormProps {
  desktop: Desktop
  address?: string
  onConnect: (connection: Remote) => void
  onBack: () => void
}

export function ConnectForm({ desktop, address, onConnect, onBack }: ConnectFormProps): ReactNode {
  const { t } = useTranslation('station')
  const [isAsking, setIsAsking] = useState(false)
  const [problem, setProblem] = useState<string>()
  const [toConfirm, setToConfirm] = useState<Remote>()

  async function ask(typed: string): Promise<void> {
    const found = await findServer(desktop, typed)
    if (!found) return setProblem(t('connect.invalid'))
    const { url, probe } = found
    if (probe.result === 'unreachable') return setProblem(t('connect.unreachable', { reason: probe.message }))
    if (probe.result === 'not_rampe') return setProblem(t('connect.notRampe'))
    const remote: Remote = {
      kind: 'remote',
      url,
      fingerprint: probe.result === 'untrusted' ? probe.fingerprint : null,
    }
    const isExposed = url.startsWith('http:') && !isLoopback(new URL(url).hostname)
    if (remote.fingerprint || isExposed) setToConfirm(remote)
    else onConnect(remote)
  }

  function submit(values: { address: string }): void {
    setProblem(undefined)
    setIsAsking(true)
    ask(values.address.trim())
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setIsAsking(false))
  }

  if (toConfirm) {
    const { url, fingerprint } = toConfirm
    return (
      <div className="stack">
        {fingerprint ? (
          <>
            <div>{t('connect.compare', { url })}</div>
            <Fingerprint value={fingerprint} />
          </>
        ) : (
          <Alert type="warning" showIcon title={t('plainHttp.title')} description={t('plainHttp.text')} />
        )}
        <div className="row dialog-footer">
          <Button onClick={() => setToConfirm(undefined)}>{t('common:cancel')}</Button>
          <Button type="primary" onClick={() => onConnect(toConfirm)}>
            {t(fingerprint ? 'connect.trust' : 'connect.anyway')}
          </Button>
        </div>
      </div>
    )
  }
  return (
    <Form name="connect" layout="vertical" requiredMark={false} initialValues={{ address }} onFinish={submit}>
      <Form.Item
        name="address"
        label={t('connect.address')}
        extra={t('connect.hint')}
        rules={[{ required: true, whitespace: true }]}
      >
        <Input size="large" inputMode="url" autoFocus />
      </Form.Item>
      {problem && <Alert className="form-alert" type="error" showIcon title={problem} />}
      <div className="row dialog-footer">
        <Button onClick={onBack}>{t('common:back')}</Button>
        <Button type="primary" htmlType="submit" loading={isAsking}>
          {t('connect.submit')}
        </Button>
      </div>
    </Form>
  )
}
