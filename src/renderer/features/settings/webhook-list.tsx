import { EditOutlined, KeyOutlined, PlusOutlined, RedoOutlined, SendOutlined } from '@ant-design/icons'
import { Button, Checkbox, Form, Input, Tag } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Webhook } from '@shared/api/webhooks'
import { LIMITS } from '@shared/limits'
import { WEBHOOK_TOPICS } from '@shared/webhook-topics'
import { saveRecord } from '@renderer/api/resources'
import { useApiMutation } from '@renderer/api/use-api'
import { toast } from '@renderer/shell/toast'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { SecretDialog } from '@renderer/ui/dialogs/secret-dialog'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { requiredText } from '@renderer/ui/form/rules'
import { RecordList } from '@renderer/ui/list/record-list'

/** Longer than the server waits for the receiver, whose failure is the useful answer. */
const TEST_TIMEOUT_MS = (LIMITS.webhookSeconds + 10) * 1_000

function State({ webhook: { archived, has_secret, failed } }: { webhook: Webhook }): ReactNode {
  const { t } = useTranslation('webhooks')
  if (archived) return null
  if (!has_secret) return <Tag color="warning">{t('needsSecret')}</Tag>
  return failed > 0 ? <Tag color="error">{t('failed', { count: failed })}</Tag> : <Tag>{t('active')}</Tag>
}

interface ActionsProps {
  webhook: Webhook
  onEdit: () => void
  onSecret: (secret: string) => void
}

function Actions({ webhook, onEdit, onSecret }: ActionsProps): ReactNode {
  const { t } = useTranslation('webhooks')
  const { confirm } = useDialogs()
  const params = { id: webhook.id }
  const test = useApiMutation('POST webhooks/{id}/test', { params, timeout: TEST_TIMEOUT_MS })
  const retry = useApiMutation('POST webhooks/{id}/retry', { params })
  const renew = useApiMutation('POST webhooks/{id}/secret', {
    params,
    onSuccess: ({ secret }) => onSecret(secret),
  })
  if (webhook.archived) return null

  async function askToRenew(): Promise<void> {
    const question = { title: t('renew'), content: t('renewText'), okText: t('renew') }
    if (!webhook.has_secret || (await confirm(question))) renew.mutate({})
  }

  return (
    <>
      {webhook.failed > 0 && (
        <IconButton Icon={RedoOutlined} label={t('retryAll')} onClick={() => retry.mutate({})} />
      )}
      <Button
        type="link"
        icon={<SendOutlined aria-hidden />}
        disabled={!webhook.has_secret}
        loading={test.isPending}
        onClick={() => test.mutate({})}
      >
        {t('test')}
      </Button>
      <IconButton Icon={KeyOutlined} label={t('renew')} onClick={() => void askToRenew()} />
      <IconButton Icon={EditOutlined} label={t('common:edit')} onClick={onEdit} />
    </>
  )
}

export function WebhookList(): ReactNode {
  const { t } = useTranslation('webhooks')
  const [edited, setEdited] = useState<Partial<Webhook>>()
  const [secret, setSecret] = useState<string>()

  async function save(values: Partial<Webhook>): Promise<void> {
    const saved = await saveRecord('webhooks', edited?.id, { ...values, version: edited?.version })
    if ('secret' in saved) setSecret(String(saved.secret))
    else toast.success(t('common:form.saved'))
  }

  return (
    <>
      <RecordList
        route="GET webhooks"
        archive="webhooks"
        urlPrefix="webhooks_"
        filters={<h2>{t('title')}</h2>}
        archiveWarning={({ waiting }) => waiting > 0 && t('dropsWaiting', { count: waiting })}
        searchable={false}
        empty={t('empty')}
        toolbar={
          <Button
            type="primary"
            icon={<PlusOutlined aria-hidden />}
            onClick={() => setEdited({ topics: [] })}
          >
            {t('add')}
          </Button>
        }
        rowActions={(webhook) => (
          <Actions webhook={webhook} onEdit={() => setEdited(webhook)} onSecret={setSecret} />
        )}
        columns={[
          {
            title: t('url'),
            sort: 'url',
            width: '30%',
            render: ({ url }) => <span style={{ overflowWrap: 'anywhere' }}>{url}</span>,
          },
          {
            title: t('topics'),
            render: ({ topics }) =>
              topics.length === WEBHOOK_TOPICS.length
                ? t('everything')
                : topics.map((topic) => t(`topic.${topic}`)).join(', '),
          },
          { title: t('state'), render: (webhook) => <State webhook={webhook} /> },
        ]}
      />
      {edited && (
        <DialogForm
          title={t(edited.id ? 'edit' : 'add')}
          initialValues={edited}
          onSubmit={save}
          onClose={() => setEdited(undefined)}
        >
          <Form.Item name="url" label={t('url')} extra={t('urlHint')} rules={requiredText}>
            <Input type="url" autoComplete="off" />
          </Form.Item>
          <Form.Item
            name="topics"
            label={t('topics')}
            rules={[{ required: true, message: t('chooseTopic') }]}
          >
            <Checkbox.Group
              style={{ flexDirection: 'column', gap: 8 }}
              options={WEBHOOK_TOPICS.map((value) => ({
                value,
                label: (
                  <>
                    {t(`topic.${value}`)} <span className="muted code">{value}</span>
                  </>
                ),
              }))}
            />
          </Form.Item>
        </DialogForm>
      )}
      {secret && (
        <SecretDialog
          title={t('secret')}
          text={t('once')}
          secret={secret}
          onClose={() => setSecret(undefined)}
        />
      )}
    </>
  )
}
