import { Alert, Button, Form, type FormInstance, type FormProps, type GetRef } from 'antd'
import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ApiError } from '@renderer/api/transport/api-error'
import { useUnsaved } from '@renderer/shell/unsaved'
import { showFieldErrors } from './field-errors'
import { FieldWork } from './field-work'

export interface ApiFormProps<Values> extends Omit<FormProps<Values>, 'onFinish' | 'onSubmit' | 'children'> {
  /** Calls the server. If it throws, the form shows why and keeps what was typed. */
  onSubmit: (values: Values) => Promise<unknown>
  /** Offered after a 409. */
  onReload?: () => unknown
  /** How the form is saved when an action beside it needs that. */
  aside?: { isEdited: () => boolean; save: (values: Values) => Promise<unknown> }
  /** The submit button. */
  footer: (state: { isSaving: boolean }) => ReactNode
  children?: ReactNode
}

/** A form whose rules the server has the last word on. */
export function ApiForm<Values>({
  onSubmit,
  onReload,
  aside,
  footer,
  children,
  ...props
}: ApiFormProps<Values>): ReactNode {
  const { t } = useTranslation()
  const [form] = Form.useForm<Values>(props.form)
  const name = useId()
  const running = useRef<Promise<boolean>>(undefined)
  const [fieldWork] = useState(() => new Set<Promise<unknown>>())
  const [isSaving, setIsSaving] = useState(false)
  const [failure, setFailure] = useState<{ text: string | null; isConflict: boolean }>()
  const alert = useRef<GetRef<typeof Alert>>(null)
  useEffect(() => void alert.current?.nativeElement.scrollIntoView({ block: 'nearest' }), [failure])

  async function save(send: ApiFormProps<Values>['onSubmit']): Promise<boolean> {
    setIsSaving(true)
    setFailure(undefined)
    try {
      // A field shows its own failure, as it does a broken rule.
      const values = await Promise.all(fieldWork)
        .then(() => form.validateFields())
        .catch((error: { errorFields?: { name: (string | number)[] }[] }) => {
          if (error.errorFields?.[0])
            form.scrollToField(error.errorFields[0].name, { focus: true, block: 'center' })
        })
      if (!values) return false
      clearErrors(form)
      await send(values)
      return true
    } catch (error) {
      setFailure({
        text: showFieldErrors(form, error),
        isConflict: error instanceof ApiError && error.status === 409,
      })
      return false
    } finally {
      running.current = undefined
      setIsSaving(false)
    }
  }
  // A second Enter must not create a second record.
  const submit = (send = onSubmit): Promise<boolean> => (running.current ??= save(send))
  useUnsaved(async () => {
    if (!aside) return true
    return running.current ?? (aside.isEdited() || fieldWork.size > 0 ? submit(aside.save) : true)
  })

  const reload = failure?.isConflict && onReload
  return (
    <Form<Values>
      name={name}
      layout="vertical"
      noValidate
      scrollToFirstError={{ focus: true, block: 'center' }}
      {...props}
      form={form}
      onFinish={() => void submit()}
    >
      <FieldWork value={fieldWork}>{children}</FieldWork>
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
