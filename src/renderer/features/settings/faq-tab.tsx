import { ArrowUpOutlined, DeleteOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { parseFaq } from '@shared/faq'
import { requiredText } from '@renderer/ui/form/rules'
import { SettingsForm } from './settings-form'

const KEY = 'faq.entries'

export function FaqTab(): ReactNode {
  const { t } = useTranslation('settings')
  return (
    <SettingsForm
      toValues={(settings) => ({ entries: parseFaq(settings[KEY] ?? '') ?? [] })}
      toSettings={({ entries }) => ({ [KEY]: JSON.stringify(entries ?? []) })}
    >
      <p className="muted">{t('faq.text')}</p>
      <Form.List name="entries">
        {(entries, { add, remove, move }) => (
          <>
            {entries.map(({ key, name }) => (
              <div key={key} className="form-section form-line">
                <div className="form-line-main">
                  <Form.Item
                    name={[name, 'question']}
                    label={t('faq.question', { number: name + 1 })}
                    rules={requiredText}
                  >
                    <Input autoComplete="off" />
                  </Form.Item>
                  <Form.Item
                    name={[name, 'answer']}
                    label={t('faq.answer', { number: name + 1 })}
                    rules={requiredText}
                  >
                    <Input.TextArea autoSize={{ minRows: 2 }} />
                  </Form.Item>
                </div>
                <Button
                  type="text"
                  icon={<ArrowUpOutlined aria-hidden />}
                  aria-label={t('faq.up', { number: name + 1 })}
                  disabled={name === 0}
                  onClick={() => move(name, name - 1)}
                />
                <Button
                  type="text"
                  icon={<DeleteOutlined aria-hidden />}
                  aria-label={t('faq.remove', { number: name + 1 })}
                  onClick={() => remove(name)}
                />
              </div>
            ))}
            <Form.Item>
              <Button icon={<PlusOutlined aria-hidden />} onClick={() => add()}>
                {t('faq.add')}
              </Button>
            </Form.Item>
          </>
        )}
      </Form.List>
    </SettingsForm>
  )
}
