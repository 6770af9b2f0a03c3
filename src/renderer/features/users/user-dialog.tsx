import { useSeesMoney } from '@renderer/api/use-billing'
import { Checkbox, Form, Input, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { User, UserLabel } from '@shared/api/auth'
import { ROLES } from '@shared/roles'
import { api } from '@renderer/api/api'
import { useSaveRecord } from '@renderer/api/resources'
import { reloadSession } from '@renderer/api/start-session'
import { toast } from '@renderer/shell/toast'
import { CheckField, CodeField } from '@renderer/ui/form/common-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { FurtherCodes } from '@renderer/ui/form/further-codes'
import { PictureInput } from '@renderer/ui/form/picture-input'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { requiredText } from '@renderer/ui/form/rules'

interface UserDialogProps {
  /** Without one, the dialog adds a user. */
  user?: User
  onAdded?: (user: User) => void
  onClose: () => void
}

type Values = Partial<User> & { password?: string }

export function UserDialog({ user: given, onAdded, onClose }: UserDialogProps): ReactNode {
  const { t } = useTranslation('users')
  const [user, setUser] = useState(given)
  const [form] = Form.useForm<Values>()
  const isStaff = Form.useWatch('role', form) === 'staff'
  const seesMoney = useSeesMoney()
  const saveRecord = useSaveRecord()
  const labels: UserLabel[] = user ? ['not_verified', 'locked', 'tutorial'] : ['tutorial']

  async function save(values: Values): Promise<void> {
    const body = {
      ...values,
      lastname: values.lastname ?? '',
      customer_id: values.customer_id ?? null,
      password: values.password || null,
      version: user?.version,
    }
    const saved = await saveRecord('users', user?.id, body)
    toast.success(t('common:form.saved'))
    if (user) void reloadSession()
    else onAdded?.(saved)
  }

  return (
    <DialogForm<Values>
      key={user?.version}
      form={form}
      clearOnDestroy
      title={t(user ? 'edit' : 'add')}
      width={620}
      initialValues={user ?? { role: 'staff', labels: ['tutorial'] }}
      onSubmit={save}
      onReload={user && (async () => setUser(await api('GET users/{id}', { params: { id: user.id } })))}
      onClose={onClose}
    >
      <div className="form-grid">
        <Form.Item name="firstname" label={t('login:firstname')} rules={requiredText}>
          <Input autoFocus autoComplete="off" />
        </Form.Item>
        <Form.Item name="lastname" label={t('login:lastname')}>
          <Input autoComplete="off" />
        </Form.Item>
        <Form.Item
          name="email"
          label={t('login:email')}
          extra={isStaff && t('emailHint')}
          rules={isStaff ? [] : requiredText}
        >
          <Input type="email" autoComplete="off" />
        </Form.Item>
        <Form.Item name="password" label={t('login:password')}>
          <Input.Password
            autoComplete="new-password"
            placeholder={t(user ? 'passwordKept' : 'passwordInvite')}
          />
        </Form.Item>
        <Form.Item name="role" label={t('role')}>
          <Select options={ROLES.map((value) => ({ value, label: t(`common:role.${value}`) }))} />
        </Form.Item>
        <Form.Item name="customer_id" label={t('customer')} extra={t('customerHint')}>
          <RemoteSelect route="GET customers" />
        </Form.Item>
        <CodeField name="code" label={t('common:code')} hint={t('codeHint')} />
        <Form.Item name="avatar" label={t('avatar')}>
          <PictureInput />
        </Form.Item>
      </div>
      {isStaff && <CheckField name="is_desk_only" label={t('deskOnly')} hint={t('deskOnlyHint')} />}
      {isStaff && seesMoney && (
        <CheckField name="sees_money" label={t('money:right')} hint={t('money:rightHint')} />
      )}
      <Form.Item name="labels" label={t('labels')} extra={t('tutorialHint')}>
        <Checkbox.Group options={labels.map((value) => ({ value, label: t(`label.${value}`) }))} />
      </Form.Item>
      {user && <FurtherCodes owner={{ packable_type: 'User', packable_id: user.id }} />}
    </DialogForm>
  )
}
