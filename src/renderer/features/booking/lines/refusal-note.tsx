import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { ArticleRef } from '@shared/api/catalog'
import { useHasRole } from '@renderer/session/session'
import { shortagesOf, type Shortage } from '../events/use-override'
import type { Edits, Refusal, WayOut } from './use-edits'
import { WaysOut } from './ways-out'

/** Why a line stayed as it was. It is no dialog, so that the next scan or line can follow at once. */
export function RefusalNote({ edits, refusal }: { edits: Edits; refusal: Refusal }): ReactNode {
  const { t } = useTranslation('booking')
  const isCrew = useHasRole('staff')
  const navigate = useNavigate()
  const { edit, wayOut, error } = refusal
  const shortages = shortagesOf(error)

  const retry = (more: WayOut): void => void edits.save(edit, { ...wayOut, ...more }, refusal.key)

  /** Books as many of the article as are free, and the rest as the other one. */
  function replace({ article_id, booked, available }: Shortage, other: ArticleRef, amount: number): void {
    const swap = { article_id, fewer: booked - available, replacement_id: other.id, amount }
    retry({ instead: [...(wayOut.instead ?? []), swap] })
  }

  /** A sub-hire is filled in from what the event lacks, so the line is booked first. */
  async function hire({ article_id }: Shortage): Promise<void> {
    const only = shortages.length === 1 ? `&article=${article_id}` : ''
    if (await edits.save(edit, { ...wayOut, allow_shortage: true }, refusal.key))
      await navigate(`/staff/subhires/add?event=${edits.eventId}${only}`)
  }

  const [shortage] = shortages
  return (
    <Alert
      className="line-note"
      type="error"
      closable={{
        onClose: () => edits.dismiss(edit.subject),
        'aria-label': t('common:close'),
        closeIcon: true,
      }}
      title={t('cart.refused', { name: edit.name })}
      description={
        <div className="ways-out">
          {!shortage && error.text}
          {shortages.map((each) => (
            <div key={each.article_id}>{t('shortage.named', { ...each })}</div>
          ))}
          {shortage && isCrew && (
            <Button danger onClick={() => retry({ allow_shortage: true })}>
              {t('shortage.override')}
            </Button>
          )}
          {shortage && isCrew && (
            <Button onClick={() => void hire(shortage)}>{t('supply:bookAndHire')}</Button>
          )}
          {shortage && edit.swaps && (
            <WaysOut
              isOpenAtFirst={!isCrew}
              eventId={edits.eventId}
              articleId={shortage.article_id}
              wanted={shortage.booked}
              short={shortage.booked - shortage.available}
              bundle={edit.swaps.bundle}
              replaces={edit.name === shortage.name ? undefined : shortage.name}
              onReplace={(other, amount) => replace(shortage, other, amount)}
              onMoved={() => retry({ instead: undefined })}
            />
          )}
        </div>
      }
    />
  )
}
