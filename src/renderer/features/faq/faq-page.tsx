import { Collapse, Empty } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { parseFaq } from '@shared/faq'
import { useCustomer } from '@renderer/api/use-customer'
import { useHasRole, useUser } from '@renderer/session/session'
import { useSetting } from '@renderer/session/settings'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { Page } from '@renderer/ui/page/page'

export default function FaqPage(): ReactNode {
  const { t } = useTranslation('faq')
  const entries = parseFaq(useSetting('faq.entries', '')) ?? []
  const contact = useSetting('contact.email', '')
  const isAdmin = useHasRole('admin')
  const support = useCustomer(useUser().customer_id)?.support
  return (
    <Page
      title={t('title')}
      actions={isAdmin && <LinkButton to="/admin/settings?tab=faq">{t('common:edit')}</LinkButton>}
    >
      {entries.length > 0 ? (
        <Collapse
          items={entries.map(({ question, answer }, key) => ({
            key,
            label: question,
            children: <div className="plain-text">{answer}</div>,
          }))}
        />
      ) : (
        <div className="panel">
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t('empty')} />
        </div>
      )}
      {(support || contact) && (
        <section className="panel">
          <h2>{t('more')}</h2>
          {support ? (
            <div className="plain-text">{support}</div>
          ) : (
            <a href={`mailto:${contact}`}>{contact}</a>
          )}
        </section>
      )}
    </Page>
  )
}
