import { useMutation } from '@tanstack/react-query'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { errorText } from '@renderer/api/transport/api-error'
import { useSession } from '@renderer/session/session'
import { toast } from '@renderer/shell/toast'
import { logIn } from './log-in'

export default function DemoAccounts(): ReactNode {
  const { t } = useTranslation('login')
  const accounts = useSession(({ meta }) => meta?.demo_accounts)
  const { mutate, isPending } = useMutation({
    mutationFn: logIn,
    onError: (error) => toast.error(errorText(error)),
  })
  if (!accounts?.length) return null
  return (
    <div className="public-card slim">
      <p style={{ margin: '0 0 8px' }}>{t('demo')}</p>
      <div className="row" style={{ justifyContent: 'center' }}>
        {accounts.map((account) => (
          <Button
            key={account.email}
            disabled={isPending}
            title={`${account.email} / ${account.password}`}
            onClick={() => mutate(account)}
          >
            {t(account.role === 'user' ? 'demoCustomer' : `common:role.${account.role}`)}
          </Button>
        ))}
      </div>
    </div>
  )
}
