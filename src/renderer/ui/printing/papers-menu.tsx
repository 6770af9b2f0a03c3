import { FilePdfOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Dropdown, type ButtonProps } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { download } from '@renderer/api/api'
import { saveFirst } from '@renderer/shell/unsaved'

const PAPERS = ['pick-list', 'delivery-note', 'lid-labels', 'return-note', 'inspections'] as const
const PICK_VIEWS = ['sections', 'changes'] as const
type PaperName = (typeof PAPERS)[number] | (typeof PICK_VIEWS)[number] | 'command-codes'

interface PapersMenuProps {
  eventId: number
  /** Nothing comes back from one. */
  isTransfer: boolean
  size?: ButtonProps['size']
}

/** An event's papers as PDFs. They are saved rather than printed, since a station's own printer holds labels. */
export function PapersMenu({ eventId, isTransfer, size }: PapersMenuProps): ReactNode {
  const { t } = useTranslation('papers')
  const { mutate, isPending } = useMutation({
    mutationFn: (paper: PaperName) => {
      const params = { id: eventId }
      if (paper === 'command-codes') return download('GET papers/command-codes')
      if (paper === 'sections' || paper === 'changes')
        return download('GET events/{id}/papers/pick-list', { params, query: { view: paper } })
      return download(`GET events/{id}/papers/${paper}`, { params })
    },
  })
  const item = (key: PaperName): { key: string; label: string; onClick: () => void } => ({
    key,
    label: t(key),
    onClick: () => void saveFirst().then((isSaved) => isSaved && mutate(key)),
  })
  const papers = PAPERS.filter((paper) => !isTransfer || paper !== 'return-note')
  return (
    <Dropdown
      trigger={['click']}
      menu={{
        items: [...papers.map(item), { type: 'divider' }, ...PICK_VIEWS.map(item), item('command-codes')],
      }}
    >
      <Button size={size} icon={<FilePdfOutlined aria-hidden />} loading={isPending}>
        {t('papers')}
      </Button>
    </Dropdown>
  )
}
