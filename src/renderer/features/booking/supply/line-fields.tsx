import './supply.css'
import { DeleteOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSeesMoney } from '@renderer/api/use-billing'
import { DecimalField } from '@renderer/ui/form/decimal-fields'
import { AmountInput } from '@renderer/ui/form/number-input'
import { RemoteSelect } from '@renderer/ui/form/remote-select'

/** The form's list `lines`: amounts of articles. */
export function LineFields({ hasCost = false }: { hasCost?: boolean }): ReactNode {
  const { t } = useTranslation('articles')
  const seesMoney = useSeesMoney()
  const needed = [{ required: true, message: t('common:form.required') }]
  return (
    <Form.List name="lines">
      {(lines, { add, remove }, { errors }) => (
        <>
          {lines.map(({ key, name }) => (
            <div key={key} className="form-line hire-line">
              <Form.Item name={[name, 'amount']} rules={needed}>
                <AmountInput suffix="×" aria-label={t('bundle.lineAmount', { line: name + 1 })} />
              </Form.Item>
              <Form.Item name={[name, 'article_id']} className="form-line-main" rules={needed}>
                <RemoteSelect
                  route="GET articles"
                  allowClear={false}
                  aria-label={t('bundle.lineArticle', { line: name + 1 })}
                  placeholder={t('common:placeSearch')}
                />
              </Form.Item>
              {hasCost && seesMoney && (
                <DecimalField
                  kind="money"
                  name={[name, 'cost_cents']}
                  className="hire-cost"
                  input={{
                    placeholder: t('supply:cost'),
                    'aria-label': t('supply:costOfLine', { line: name + 1 }),
                  }}
                />
              )}
              <Button
                type="text"
                icon={<DeleteOutlined aria-hidden />}
                aria-label={t('bundle.removeLine', { line: name + 1 })}
                disabled={lines.length === 1}
                onClick={() => remove(name)}
              />
            </div>
          ))}
          <Form.Item>
            <Button icon={<PlusOutlined aria-hidden />} onClick={() => add({ amount: 1 })}>
              {t('bundle.addLine')}
            </Button>
            <Form.ErrorList errors={errors} />
          </Form.Item>
        </>
      )}
    </Form.List>
  )
}
