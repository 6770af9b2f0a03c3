import type { Meta } from '@shared/api/system'

export const DEMO_ACCOUNTS: Meta['demo_accounts'] = [
  { role: 'admin', email: 'admin@demo.example', password: 'demo-admin' },
  { role: 'staff', email: 'crew@demo.example', password: 'demo-crew' },
  { role: 'user', email: 'kunde@demo.example', password: 'demo-kunde' },
]
