import { Button, Modal, QRCode } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { PrintLabelsButton } from './print-labels-button'

export interface IssuedBadge {
  badge: string
  name: string
}

/** The only time that a badge can be seen. */
export function BadgeDialog({ badge, name, onClose }: IssuedBadge & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('station')
  return (
    <Modal
      open
      title={t('admin.badgeOf', { name })}
      width={420}
      mask={{ closable: false }}
      onCancel={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('common:close')}</Button>
          <PrintLabelsButton type="primary" subjects={{ texts: [{ code: badge, name }] }} />
        </>
      }
    >
      <div className="stack" style={{ alignItems: 'center' }}>
        <div>{t('admin.shownOnce')}</div>
        <QRCode
          type="svg"
          value={badge}
          size={180}
          color="#000"
          bgColor="#fff"
          aria-label={t('admin.badgeOf', { name })}
        />
        <code>{badge}</code>
      </div>
    </Modal>
  )
}
