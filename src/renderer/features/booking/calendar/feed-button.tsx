import { LinkOutlined } from '@ant-design/icons'
import { Button, Modal } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { QueryState } from '@renderer/ui/basics/query-state'
import { SecretDialog } from '@renderer/ui/dialogs/secret-dialog'

function FeedDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  const feed = useApiQuery('GET me/calendar-feed')
  const create = useApiMutation('POST me/calendar-feed')
  const revoke = useApiMutation('DELETE me/calendar-feed')
  if (create.data)
    return (
      <SecretDialog
        title={t('feed.address')}
        text={t('feed.once')}
        secret={create.data.url}
        onClose={onClose}
      />
    )
  return (
    <Modal open title={t('feed.title')} footer={null} onCancel={onClose}>
      <p>{t('feed.text')}</p>
      <QueryState query={feed}>
        {({ created_at }) => (
          <>
            <p role="status">
              {created_at ? t('feed.active', { date: dates.date(created_at) }) : t('feed.none')}
            </p>
            <div className="row dialog-footer">
              {created_at && (
                <Button danger loading={revoke.isPending} onClick={() => revoke.mutate({})}>
                  {t('feed.revoke')}
                </Button>
              )}
              <Button type="primary" loading={create.isPending} onClick={() => create.mutate({})}>
                {t(created_at ? 'feed.renew' : 'feed.create')}
              </Button>
            </div>
          </>
        )}
      </QueryState>
    </Modal>
  )
}

export function FeedButton(): ReactNode {
  const { t } = useTranslation('booking')
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <Button icon={<LinkOutlined aria-hidden />} onClick={() => setIsOpen(true)}>
        {t('feed.button')}
      </Button>
      {isOpen && <FeedDialog onClose={() => setIsOpen(false)} />}
    </>
  )
}
