import { CopyOutlined } from '@ant-design/icons'
import { Button, Input, Modal } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { platform } from '@renderer/platform/platform'
import { toast } from '@renderer/shell/toast'

interface SecretDialogProps {
  title: string
  text: string
  secret: string
  onClose: () => void
}

/** Shows a link or key that cannot be looked up again. */
export function SecretDialog({ title, text, secret, onClose }: SecretDialogProps): ReactNode {
  const { t } = useTranslation()
  const copy = (): Promise<void> =>
    platform.copyText(secret).then(
      () => toast.success(t('copied')),
      () => toast.error(t('copyFailed')),
    )
  const footer = [
    <Button key="close" onClick={onClose}>
      {t('close')}
    </Button>,
    <Button key="copy" type="primary" icon={<CopyOutlined aria-hidden />} onClick={() => void copy()}>
      {t('copy')}
    </Button>,
  ]
  return (
    <Modal open title={title} footer={footer} closable={false} mask={{ closable: false }} onCancel={onClose}>
      <p>{text}</p>
      <Input.TextArea
        readOnly
        autoSize
        style={{ fontFamily: 'var(--ant-font-family-code)' }}
        aria-label={title}
        value={secret}
        onFocus={({ target }) => target.select()}
      />
    </Modal>
  )
}
