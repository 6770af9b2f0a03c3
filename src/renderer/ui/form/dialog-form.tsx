import { Button, Modal } from 'antd'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useDialogs } from '../basics/use-dialogs'
import { ApiForm, type ApiFormProps } from './api-form'

interface DialogFormProps<Values> extends Omit<ApiFormProps<Values>, 'footer' | 'title'> {
  title: string
  /** Called on cancel, and after `onSubmit` has succeeded. */
  onClose: () => void
  submitLabel?: string
  canSubmit?: boolean
  danger?: boolean
  width?: number
}

/** The dialog takes the focus as it opens, and what is typed outside a field would count as a scan. */
function focusFirstField(dialog: HTMLElement | null): void {
  if (!dialog || dialog.querySelector('form :focus')) return
  const fields = [
    ...dialog.querySelectorAll<HTMLElement>('form :is(input, textarea):enabled:not([type=file])'),
  ]
  const wanted =
    fields.find((field) => field.closest('[data-autofocus=true]')) ??
    fields.find((field) => field.matches('[aria-required=true]:not([role=combobox])'))
  ;(wanted ?? fields[0])?.focus()
}

/** A form in a dialog, which is open for as long as it is mounted. */
export function DialogForm<Values>(props: DialogFormProps<Values>): ReactNode {
  const {
    title,
    onClose,
    submitLabel,
    canSubmit = true,
    danger,
    width,
    onSubmit,
    onValuesChange,
    ...form
  } = props
  const { t } = useTranslation()
  const { confirm } = useDialogs()
  const isEdited = useRef(false)
  const panel = useRef<HTMLDivElement>(null)

  async function dismiss(): Promise<void> {
    if (!isEdited.current) return onClose()
    const discards = await confirm({
      title: t('form.leaveTitle'),
      content: t('form.leaveText'),
      okText: t('form.leave'),
      okButtonProps: { danger: true },
      cancelText: t('form.stay'),
    })
    if (discards) onClose()
  }

  return (
    <Modal
      open
      title={title}
      width={width}
      footer={null}
      panelRef={panel}
      afterOpenChange={(isOpen) => isOpen && focusFirstField(panel.current)}
      onCancel={() => void dismiss()}
    >
      <ApiForm<Values>
        {...form}
        onValuesChange={(changed, values) => {
          isEdited.current = true
          onValuesChange?.(changed, values)
        }}
        onSubmit={(values) => onSubmit(values).then(onClose)}
        footer={({ isSaving }) => (
          <div className="row dialog-footer">
            <Button onClick={onClose}>{t('cancel')}</Button>
            <Button type="primary" htmlType="submit" danger={danger} disabled={!canSubmit} loading={isSaving}>
              {submitLabel ?? t('save')}
            </Button>
          </div>
        )}
      />
    </Modal>
  )
}
