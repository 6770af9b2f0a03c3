import { Button } from 'antd'
import type { ReactNode } from 'react'
import { Trans, useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useSetting } from '@renderer/session/settings'

/** Why the server refused a login, with a link to the way out. */
export default function LoginRefusal({ code, onResend }: { code: string; onResend: () => void }): ReactNode {
  const { t } = useTranslation('login')
  const contact = useSetting('contact.email', '')
  const components = {
    forgot: <Link to="/password" />,
    resend: (
      <Button
        type="link"
        style={{ height: 'auto', padding: 0, textDecoration: 'underline' }}
        onClick={onResend}
      />
    ),
    support: contact ? <a href={`mailto:${contact}`} /> : <span />,
  }
  return <Trans t={t} i18nKey={`error.${code}`} components={components} />
}
