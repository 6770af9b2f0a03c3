import './legal.css'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSession } from '@renderer/session/session'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { PublicCard } from '@renderer/ui/page/public-card'

export function LegalCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { t } = useTranslation()
  const isSignedIn = useSession(({ user }) => user !== null)
  return (
    <PublicCard title={title} wide>
      <div className="legal">{children}</div>
      <LinkButton to={isSignedIn ? '/' : '/login'} type="primary">
        {t(isSignedIn ? 'shell:goHome' : 'login:backToLogin')}
      </LinkButton>
    </PublicCard>
  )
}

/** Left out if it has no text. */
export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  if (!children) return null
  return (
    <section>
      <h2>{title}</h2>
      <p className="plain-text">{children}</p>
    </section>
  )
}
