import { QrcodeOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Form, Radio } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useHasRole } from '@renderer/session/session'
import { saveFirst } from '@renderer/shell/unsaved'
import { PrintLabelsDialog } from '@renderer/ui/printing/print-labels-dialog'

const SUBJECTS: Record<string, string> = {
  articles: 'article_ids',
  containers: 'container_ids',
  users: 'user_ids',
  stock: 'entity_ids',
}

interface ResourceLabelsProps {
  resource: string
  loadIds: () => Promise<number[]>
}

/** A button that prints labels for records. It shows only to the crew, and only for what can have a label. */
export function ResourceLabels({ resource, loadIds }: ResourceLabelsProps): ReactNode {
  const { t } = useTranslation('labels')
  const isCrew = useHasRole('staff')
  const [forPieces, setForPieces] = useState(false)
  const {
    data: ids,
    mutate,
    reset,
    isPending,
  } = useMutation({ mutationFn: async () => ((await saveFirst()) ? loadIds() : null) })
  const subject = forPieces ? 'pieces_of_article_ids' : SUBJECTS[resource]
  if (!subject || !isCrew) return null
  return (
    <>
      <Button icon={<QrcodeOutlined aria-hidden />} loading={isPending} onClick={() => mutate()}>
        {t('labels')}
      </Button>
      {ids && (
        <PrintLabelsDialog subjects={{ [subject]: ids }} onClose={reset}>
          {resource === 'articles' && (
            <Form.Item>
              <Radio.Group
                value={forPieces}
                onChange={({ target }) => setForPieces(target.value)}
                options={[
                  { value: false, label: t('perArticle') },
                  { value: true, label: t('perPiece') },
                ]}
              />
            </Form.Item>
          )}
        </PrintLabelsDialog>
      )}
    </>
  )
}
