import { EditOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiKey } from '@shared/api/administration'
import { ROLES } from '@shared/roles'
import { saveRecord } from '@renderer/api/resources'
import { toast } from '@renderer/shell/toast'
import { useDates } from '@renderer/text/dates'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { SecretDialog } from '@renderer/ui/dialogs/secret-dialog'
import { NameField } from '@renderer/ui/form/common-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { RecordList } from '@renderer/ui/list/record-list'

export function ApiKeyList(): ReactNode {
  const { t } = useTranslation('settings')
  const dates = useDates()
  const [edited, setEdited] = useState<Partial<ApiKey>>()
  const [secret, setSecret] = useState<string>()

  async function save(values: Partial<ApiKey>): Promise<void> {
    const saved = await saveRecord('apikeys', edited?.id, { ...values, version: edited?.version })
    if ('key' in saved) setSecret(String(saved.key))
    else toast.success(t('common:form.saved'))
  }

  return (
    <>
      <RecordList
        route="GET apikeys"
        archive="apikeys"
        searchable={false}
        filters={<h2>{t('keys.title')}</h2>}
        empty={t('keys.empty')}
        toolbar={
          <Button
            type="primary"
            icon={<PlusOutlined aria-hidden />}
            onClick={() => setEdited({ role: 'staff' })}
          >
            {t('keys.add')}
          </Button>
        }
        rowActions={(key) => (
          <IconButton Icon={EditOutlined} label={t('common:edit')} onClick={() => setEdited(key)} />
        )}
        columns={[
          { title: t('common:name'), sort: 'name', render: ({ name }) => name },
          { title: t('users:role'), sort: 'role', render: ({ role }) => t(`common:role.${role}`) },
          { title: t('keys.created'), sort: 'id', render: ({ created_at }) => dates.dateTime(created_at) },
        ]}
      />
      {edited && (
        <DialogForm
          title={t(edited.id ? 'keys.edit' : 'keys.add')}
          initialValues={edited}
          onSubmit={save}
          onClose={() => setEdited(undefined)}
        >
          <NameField />
          <Form.Item name="role" label={t('users:role')} extra={t('keys.roleHint')}>
            <Select options={ROLES.map((value) => ({ value, label: t(`common:role.${value}`) }))} />
          </Form.Item>
        </DialogForm>
      )}
      {secret && (
        <SecretDialog
          title={t('keys.new')}
          text={t('keys.once')}
          secret={secret}
          onClose={() => setSecret(undefined)}
        />
      )}
    </>
  )
}
