import { ToolOutlined } from '@ant-design/icons'
import { Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Finding } from '@shared/api/workshop'
import { useApiMutation } from '@renderer/api/use-api'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { DayInput } from '@renderer/ui/form/day-and-time-input'
import { DialogForm } from '@renderer/ui/form/dialog-form'

/** Who repairs it, and when it is expected back. */
export function RepairButton({ finding, subject }: { finding: Finding; subject: string }): ReactNode {
  const { t } = useTranslation('supply')
  const [isOpen, setIsOpen] = useState(false)
  const save = useApiMutation('PUT workshop/repairs/{move_id}', { params: { move_id: finding.move_id } })
  return (
    <>
      <IconButton Icon={ToolOutlined} label={t('repair.plan')} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <DialogForm<{ repairer: string; expected_on: string }>
          title={`${t('repair.plan')}: ${subject}`}
          initialValues={{ repairer: finding.repairer ?? '', expected_on: finding.expected_on ?? '' }}
          onSubmit={({ repairer, expected_on }) =>
            save.mutateAsync({ body: { repairer, expected_on: expected_on || null } })
          }
          onClose={() => setIsOpen(false)}
        >
          <Form.Item name="repairer" label={t('repair.repairer')}>
            <Input />
          </Form.Item>
          <Form.Item name="expected_on" label={t('repair.expectedOn')} extra={t('repair.hint')}>
            <DayInput />
          </Form.Item>
        </DialogForm>
      )}
    </>
  )
}
