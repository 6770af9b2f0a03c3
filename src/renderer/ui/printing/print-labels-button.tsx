import { QrcodeOutlined } from '@ant-design/icons'
import { Button, type ButtonProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { LabelSubjects } from '@shared/api/labels'
import { PrintLabelsDialog } from './print-labels-dialog'

export function PrintLabelsButton({
  subjects,
  ...button
}: ButtonProps & { subjects: LabelSubjects }): ReactNode {
  const { t } = useTranslation('labels')
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <Button icon={<QrcodeOutlined aria-hidden />} {...button} onClick={() => setIsOpen(true)}>
        {button.children ?? t('printOne')}
      </Button>
      {isOpen && <PrintLabelsDialog subjects={subjects} onClose={() => setIsOpen(false)} />}
    </>
  )
}
