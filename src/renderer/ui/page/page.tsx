import { ArrowLeftOutlined } from '@ant-design/icons'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useBrandName } from '@renderer/session/settings'

export function useDocumentTitle(title: string): void {
  const brand = useBrandName()
  useEffect(() => {
    document.title = title === brand ? brand : `${title} · ${brand}`
  }, [title, brand])
}

interface PageProps {
  title: string
  subtitle?: ReactNode
  backTo?: string
  actions?: ReactNode
  children?: ReactNode
}

/** The frame of every signed-in screen: its one `h1`, its actions, and its content in a column. */
export function Page({ title, subtitle, backTo, actions, children }: PageProps): ReactNode {
  const { t } = useTranslation()
  useDocumentTitle(title)
  return (
    <div className="page">
      <div className="page-header">
        {backTo && (
          <Link to={backTo} className="page-back" aria-label={t('back')}>
            <ArrowLeftOutlined aria-hidden />
          </Link>
        )}
        <div className="page-title">
          <h1>{title}</h1>
          {subtitle && <div className="muted">{subtitle}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  )
}
