import { CheckCircleFilled } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Overview } from '@shared/api/overview'

type Setup = Overview['setup']

const STEP_PATHS: Record<keyof Setup, string> = {
  warehouse: '/admin/warehouses/add',
  article: '/admin/articles',
  stock: '/admin/articles',
  company: '/admin/settings?tab=legal',
  mail: '/admin/settings?tab=mail',
  crew: '/admin/users',
  customer: '/admin/customers/add',
  event: '/events/add',
}

/** A firm is new until it has stock and has booked something; the other steps it may do without. */
export function SetupChecklist({ setup }: { setup: Setup }): ReactNode {
  const { t } = useTranslation('overview')
  if (setup.stock && setup.event) return null
  const steps = Object.keys(STEP_PATHS) as (keyof Setup)[]
  return (
    <section className="panel">
      <h2>
        {t('setup.title')}{' '}
        <span className="muted overview-count">
          {t('setup.progress', { done: steps.filter((step) => setup[step]).length, total: steps.length })}
        </span>
      </h2>
      <ol className="setup-steps">
        {steps.map((step, index) => (
          <li key={step}>
            {setup[step] ? (
              <CheckCircleFilled className="setup-done" aria-label={t('setup.done')} />
            ) : (
              <span className="setup-number" aria-hidden>
                {index + 1}
              </span>
            )}
            <div>
              {setup[step] ? (
                t(`setup.${step}.title`)
              ) : (
                <Link to={STEP_PATHS[step]}>{t(`setup.${step}.title`)}</Link>
              )}
              <div className="muted">{t(`setup.${step}.text`)}</div>
            </div>
          </li>
        ))}
      </ol>
    </section>
  )
}
