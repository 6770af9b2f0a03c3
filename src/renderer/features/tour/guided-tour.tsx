import { Button, Tour } from 'antd'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useUser } from '@renderer/session/session'
import { scrollToTarget } from './scroll-to-target'
import { findTarget, TOUR_STEPS } from './tour-steps'

export default function GuidedTour({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('tour')
  const { role } = useUser()
  // What this firm has switched off is left out; a target that vanishes later stops the tour.
  const [steps] = useState(() => Object.entries(TOUR_STEPS[role]).filter(([, target]) => findTarget(target)))
  const [current, setCurrent] = useState(0)
  // antd does not follow a target while the sidebar scrolls, so the popover waits until it has arrived.
  const [isScrolling, setIsScrolling] = useState(false)
  const isLast = current === steps.length - 1

  function goTo(index: number): void {
    const target = steps[index]?.[1]
    if (!target || isScrolling) return
    const element = findTarget(target)
    if (!element) return onClose()
    const scrolling = scrollToTarget(element)
    setCurrent(index)
    setIsScrolling(scrolling !== null)
    void scrolling?.then(() => setIsScrolling(false))
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === 'ArrowRight') goTo(current + 1)
    else if (event.key === 'ArrowLeft') goTo(current - 1)
    else if (event.key === 'Escape') onClose()
  })
  useEffect(() => {
    window.addEventListener('keydown', onKey)
    return () => window.removeEventListener('keydown', onKey)
  }, [])

  if (isScrolling) return null
  return (
    <Tour
      open
      current={current}
      keyboard={false}
      closable={false}
      disabledInteraction
      scrollIntoViewOptions={{ block: 'nearest' }}
      steps={steps.map(([key, target]) => ({
        title: t(`step.${key}.title`),
        description: <div aria-live="polite">{t(`step.${key}.text`)}</div>,
        target: () => findTarget(target) as HTMLElement,
        placement: findTarget(target)?.closest('nav') ? 'right' : 'bottom',
        style: { width: 420, maxWidth: '96vw' },
      }))}
      indicatorsRender={() => <span className="muted code">{`${current + 1} / ${steps.length}`}</span>}
      actionsRender={() => (
        <>
          {!isLast && (
            <Button size="small" type="text" onClick={onClose}>
              {t('skip')}
            </Button>
          )}
          {current > 0 && (
            <Button size="small" onClick={() => goTo(current - 1)}>
              {t('previous')}
            </Button>
          )}
          <Button
            key={current}
            size="small"
            type="primary"
            autoFocus
            onClick={isLast ? onClose : () => goTo(current + 1)}
          >
            {t(isLast ? 'finish' : 'next')}
          </Button>
        </>
      )}
    />
  )
}
