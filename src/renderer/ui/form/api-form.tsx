import { Alert, Button, Form, type FormInstance, type FormProps, type GetRef } from 'antd'
import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ApiError } from '@renderer/api/transport/api-error'
import { showFieldErrors } from './field-errors'

export interface ApiFormProps<Values> extends Omit<FormProps<Values>, 'onFinish' | 'onSubmit' | 'children'> {
  /** Calls the server. If it throws, the form shows why and keeps what was typed. */
  onSubmit: (values: Values) => Promise<unknown>
  /** Offered after a 409. */
  onReload?: () => unknown
  /** The submit button. */
  footer: (state: { isSaving: boolean }) => ReactNode
  children?: ReactNode
}

/** A form whose rules the server has the last word on. */
export function ApiForm<Values>({
  onSubmit,
  onReload,
  footer,
  children,
  ...props
}: ApiFormProps<Values>): ReactNode {
  const { t } = useTranslation()
  const [form] = Form.useForm<Values>(props.form)
  const name = useId()
  const isBusy = useRef(false)
  const [isSaving, setIsSaving] = useState(false)
  const [failure, setFailure] = useState<{ text: string | null; isConflict: boolean }>()
  const alert = useRef<GetRef<typeof Alert>>(null)
  useEffect(() => void alert.current?.nativeElement.scrollIntoView({ block: 'nearest' }), [failure])

  async function submit(values: Values): Promise<void> {
    // A second Enter must not create a second record.
    if (isBusy.current) return
    isBusy.current = true
    setIsSaving(true)
    setFailure(undefined)
    clearErrors(form)
    try {
      await onSubmit(values)
    } catch (error) {
      setFailure({
        text: showFieldErrors(form, error),
        isConflict: error instanceof ApiError && error.status === 409,
      })
    } finally {
      isBusy.current = false
      setIsSaving(false)
    }
  }

  const reload = failure?.isConflict && onReload
  return (
    <Form<Values>
      name={name}
      layout="vertical"
      noValidate
      scrollToFirstError={{ focus: true, block: 'center' }}
      {...props}
      form={form}
      onFinish={(values) => void submit(values)}
    >
      {children}
      {failure?.text && (
        <Alert
          className="form-alert"
          ref={alert}
          type={reload ? 'warning' : 'error'}
          showIcon
          title={reload ? t('form.conflict') : failure.text}
          action={reload && <Button onClick={() => void reload()}>{t('form.reload')}</Button>}
        />
      )}
      {footer({ isSaving })}
    </Form>
  )
}

function clearErrors(form: FormInstance): void {
  form.setFields(form.getFieldsError().map(({ name }) => ({ name, errors: [] })))
}
