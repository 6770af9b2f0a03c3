import { Button } from 'antd'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { toast } from '@renderer/shell/toast'
import { LinkButton } from '../basics/link-button'
import { ApiForm, type ApiFormProps } from './api-form'
import { LeaveGuard } from './leave-guard'

interface PageFormProps<Values, Saved> extends Omit<ApiFormProps<Values>, 'footer' | 'onSubmit'> {
  onSubmit: (values: Values) => Promise<Saved>
  /** The place to navigate from: the form no longer counts as edited. */
  onSaved?: (saved: Saved) => unknown
  /** Instead, when an action beside the form has had it saved and the page stays. */
  onSavedAside?: (saved: Saved) => unknown
  submitLabel?: string
  cancelTo?: string
  /** No "saved" toast, for a form that is only a first step. */
  isSilent?: boolean
  /** A query parameter whose change also leaves the form. */
  leaveParam?: string
}

/** A form that is a page's content. It asks before the page is left with changes. */
export function PageForm<Values, Saved>(props: PageFormProps<Values, Saved>): ReactNode {
  const {
    onSubmit,
    onSaved,
    onSavedAside,
    submitLabel,
    cancelTo,
    isSilent,
    leaveParam,
    onValuesChange,
    ...form
  } = props
  const { t } = useTranslation()
  const isEdited = useRef(false)
  const saveAnd = (goOn: typeof onSaved) => async (values: Values) => {
    const saved = await onSubmit(values)
    isEdited.current = false
    if (!isSilent) toast.success(t('form.saved'))
    await goOn?.(saved)
  }
  return (
    <>
      <LeaveGuard isEdited={() => isEdited.current} param={leaveParam} />
      <ApiForm<Values>
        className="panel page-form"
        {...form}
        onValuesChange={(changed, values) => {
          isEdited.current = true
          onValuesChange?.(changed, values)
        }}
        onSubmit={saveAnd(onSaved)}
        aside={onSavedAside && { isEdited: () => isEdited.current, save: saveAnd(onSavedAside) }}
        footer={({ isSaving }) => (
          <div className="row form-footer">
            <Button type="primary" htmlType="submit" loading={isSaving}>
              {submitLabel ?? t('save')}
            </Button>
            {cancelTo && <LinkButton to={cancelTo}>{t('cancel')}</LinkButton>}
          </div>
        )}
      />
    </>
  )
}
