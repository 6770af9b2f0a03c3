import { DeleteOutlined } from '@ant-design/icons'
import { Button, Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlaceState } from '@shared/api/replica'
import type { Amount } from '@shared/care/case-report'
import { LIMITS } from '@shared/limits'
import { saveSetContents } from '@renderer/desk/care/check-case'
import { atDesk } from '@renderer/desk/use-desk'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { AmountInput } from '@renderer/ui/form/number-input'
import { RemoteSelect } from '@renderer/ui/form/remote-select'

interface Props {
  box: PlaceState
  /** What lies directly in the case now. */
  present: Amount[]
  onClose: () => void
}

export function SetContentsDialog({ box, present, onClose }: Props): ReactNode {
  const { t } = useTranslation('care')
  return (
    <DialogForm<{ lines: Amount[] }>
      title={t('check.setOf', { code: box.code })}
      width={620}
      initialValues={{ lines: box.set_contents.length > 0 ? box.set_contents : present }}
      onSubmit={async ({ lines }) => atDesk((desk) => saveSetContents(desk, box, lines))}
      onClose={onClose}
    >
      <p className="muted">{t('check.setHint')}</p>
      <Form.List name="lines">
        {(fields, { add, remove }) => (
          <>
            {fields.map(({ key, name }) => (
              <div key={key} className="set-line">
                <Form.Item
                  name={[name, 'amount']}
                  rules={[
                    {
                      required: true,
                      type: 'integer',
                      min: 1,
                      max: LIMITS.amount,
                      message: t('check.wholeNumber'),
                    },
                  ]}
                >
                  <AmountInput aria-label={t('common:amount')} />
                </Form.Item>
                <Form.Item
                  name={[name, 'article_id']}
                  rules={[{ required: true, message: t('check.chooseArticle') }]}
                >
                  <RemoteSelect route="GET articles" aria-label={t('common:article')} />
                </Form.Item>
                <Button
                  type="text"
                  icon={<DeleteOutlined aria-hidden />}
                  aria-label={t('common:remove')}
                  onClick={() => remove(name)}
                />
              </div>
            ))}
            <Button onClick={() => add({ amount: 1 })}>{t('common:add')}</Button>
          </>
        )}
      </Form.List>
    </DialogForm>
  )
}
