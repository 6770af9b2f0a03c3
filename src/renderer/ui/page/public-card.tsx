import type { ReactNode } from 'react'
import { Logo } from '../basics/logo'
import { useDocumentTitle } from './page'

/** The frame of every page that needs no sign-in. */
export function PublicCard({
  title,
  wide,
  children,
}: {
  title: string
  wide?: boolean
  children: ReactNode
}): ReactNode {
  useDocumentTitle(title)
  return (
    <div className={wide ? 'public-card wide' : 'public-card'}>
      <header>
        <Logo height={48} />
        <h1>{title}</h1>
      </header>
      {children}
    </div>
  )
}
