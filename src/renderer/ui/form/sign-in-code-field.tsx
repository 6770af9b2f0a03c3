import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { requiredText } from './rules'

/** While two-step sign-in is being set up, there are no recovery codes yet. */
export function SignInCodeField({
  isFirst = false,
  autoFocus = true,
}: {
  isFirst?: boolean
  autoFocus?: boolean
}): ReactNode {
  const { t } = useTranslation('login')
  return (
    <Form.Item
      name="code"
      label={t('twoStep.code')}
      extra={!isFirst && t('twoStep.codeHint')}
      rules={requiredText}
      preserve={false}
    >
      <Input
        autoComplete="one-time-code"
        autoCapitalize="off"
        spellCheck={false}
        inputMode={isFirst ? 'numeric' : 'text'}
        autoFocus={autoFocus}
        // The next code replaces one that was refused.
        onPressEnter={({ currentTarget }) => currentTarget.select()}
        onFocus={({ target }) => target.select()}
      />
    </Form.Item>
  )
}
