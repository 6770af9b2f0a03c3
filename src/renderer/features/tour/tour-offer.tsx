import { Alert, Button } from 'antd'
import { lazy, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { reloadSession } from '@renderer/api/start-session'
import { useApiMutation } from '@renderer/api/use-api'
import { useSession, useUser } from '@renderer/session/session'

const GuidedTour = lazy(() => import('./guided-tour'))

/** A banner rather than a dialog, so that it never stands between someone and their scan. */
export default function TourOffer(): ReactNode {
  const { t } = useTranslation('tour')
  const user = useUser()
  const isImpersonating = useSession((session) => session.isImpersonating)
  const [isRunning, setIsRunning] = useState(false)
  const [answeredById, setAnsweredById] = useState<number>()
  const removeLabel = useApiMutation('DELETE me/tutorial', {
    quiet: true,
    onSuccess: () => void reloadSession(),
  })

  function end(): void {
    setIsRunning(false)
    setAnsweredById(user.id)
    removeLabel.mutate({})
  }

  if (isRunning) return <GuidedTour onClose={end} />
  if (!user.labels.includes('tutorial') || user.is_desk_only || isImpersonating || answeredById === user.id)
    return null
  const action = (
    <div className="row">
      <Button size="small" type="primary" onClick={() => setIsRunning(true)}>
        {t('start')}
      </Button>
      <Button size="small" onClick={end}>
        {t('skip')}
      </Button>
    </div>
  )
  return (
    <Alert
      banner
      type="info"
      role="status"
      showIcon={false}
      title={t('offer', { name: user.firstname })}
      action={action}
      style={{ flexWrap: 'wrap', gap: 8 }}
      styles={{ section: { minWidth: 240 } }}
    />
  )
}
