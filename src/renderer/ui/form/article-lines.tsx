import { DeleteOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { AmountInput } from './number-input'
import { RemoteSelect } from './remote-select'

interface ArticleLinesProps {
  field: string
  addLabel: string
  /** The fewest that may be left. */
  least: number
  className?: string
  /** Further fields of the line at that index. */
  more?(index: number): ReactNode
}

/** A list of articles with their amounts. */
export function ArticleLines({ field, addLabel, least, className = '', more }: ArticleLinesProps): ReactNode {
  const { t } = useTranslation('articles')
  const needed = [{ required: true, message: t('common:form.required') }]
  return (
    <Form.List name={field}>
      {(lines, { add, remove }, { errors }) => (
        <>
          {lines.map(({ key, name }) => (
            <div key={key} className={`form-line ${className}`}>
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
              {more?.(name)}
              <Button
                type="text"
                icon={<DeleteOutlined aria-hidden />}
                aria-label={t('bundle.removeLine', { line: name + 1 })}
                disabled={lines.length <= least}
                onClick={() => remove(name)}
              />
            </div>
          ))}
          <Form.Item>
            <Button icon={<PlusOutlined aria-hidden />} onClick={() => add({ amount: 1 })}>
              {addLabel}
            </Button>
            <Form.ErrorList errors={errors} />
          </Form.Item>
        </>
      )}
    </Form.List>
  )
}
