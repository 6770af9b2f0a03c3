import { SendOutlined } from '@ant-design/icons'
import { Button, Form, Input, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { api } from '@renderer/api/api'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { useUser } from '@renderer/session/session'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { requiredText } from '@renderer/ui/form/rules'
import { RecordList } from '@renderer/ui/list/record-list'
import { NextAttempt, RetryOrDrop } from './queue-cells'
import { Setting } from './setting-fields'
import { SettingsForm } from './settings-form'

/** Longer than the server waits for the mail server, whose complaint is the useful answer. */
const TEST_TIMEOUT_MS = 60_000
const SECURITIES = ['starttls', 'tls', 'none']

function WaitingMails(): ReactNode {
  const { t } = useTranslation('settings')
  const retry = useApiMutation('POST mails/{id}/retry')
  const drop = useApiMutation('DELETE mails/{id}')
  return (
    <RecordList
      route="GET mails"
      searchable={false}
      empty={t('mail.noneWaiting')}
      filters={<h2>{t('mail.waiting')}</h2>}
      rowActions={({ id }) => (
        <RetryOrDrop
          question={t('mail.dropQuestion')}
          onRetry={() => retry.mutate({ params: { id } })}
          onDrop={() => drop.mutate({ params: { id } })}
        />
      )}
      columns={[
        { title: t('mail.to'), render: ({ recipient }) => recipient },
        { title: t('mail.subject'), render: ({ subject }) => subject },
        { title: t('mail.lastError'), render: ({ last_error }) => last_error },
        {
          title: t('mail.nextAttempt'),
          render: ({ next_attempt_at }) => <NextAttempt at={next_attempt_at} />,
        },
      ]}
    />
  )
}

/** Tests what is saved, so it waits until the form's changes are. */
function TestButton({ onClick }: { onClick: () => void }): ReactNode {
  const { t } = useTranslation('settings')
  const stored = useApiQuery('GET settings/all').data?.data ?? []
  const values = Form.useWatch((all: Record<string, string | undefined>) => all) ?? {}
  const isSaved = Object.entries(values).every(
    ([name, value]) => (value ?? '') === (stored.find(({ key }) => key === name)?.value ?? ''),
  )
  const canTest = isSaved && Boolean(values['mail.host'])
  return (
    <Form.Item extra={!canTest && t('mail.saveFirst')}>
      <Button icon={<SendOutlined aria-hidden />} disabled={!canTest} onClick={onClick}>
        {t('mail.test')}
      </Button>
    </Form.Item>
  )
}

export function MailTab(): ReactNode {
  const { t } = useTranslation('settings')
  const { email } = useUser()
  const [isTesting, setIsTesting] = useState(false)
  return (
    <div className="stack">
      <SettingsForm>
        <p className="muted">{t('mail.text')}</p>
        <div className="form-grid">
          <Setting name="mail.host" />
          <Setting name="mail.security">
            <Select
              placeholder={t('mail.security.starttls')}
              options={SECURITIES.map((value) => ({ value, label: t(`mail.security.${value}`) }))}
            />
          </Setting>
          <Setting name="mail.port" />
        </div>
        <div className="form-grid">
          <Setting name="mail.from" />
          <Setting name="mail.user" />
          <Setting name="mail.password">
            <Input.Password
              autoComplete="new-password"
              visibilityToggle={false}
              onFocus={({ target }) => target.select()}
            />
          </Setting>
        </div>
        <Setting name="mail.fingerprint" />
        <TestButton onClick={() => setIsTesting(true)} />
      </SettingsForm>
      <WaitingMails />
      {isTesting && (
        <DialogForm
          title={t('mail.test')}
          submitLabel={t('mail.send')}
          initialValues={{ to: email }}
          onSubmit={(body: { to: string }) =>
            api('POST mails/test', { body, quiet: [422], timeout: TEST_TIMEOUT_MS })
          }
          onClose={() => setIsTesting(false)}
        >
          <Form.Item name="to" label={t('mail.to')} rules={requiredText}>
            <Input type="email" autoFocus />
          </Form.Item>
        </DialogForm>
      )}
    </div>
  )
}
