import { PlusOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { LinkButton } from '../basics/link-button'

export function AddButton({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <LinkButton to={to} type="primary" icon={<PlusOutlined aria-hidden />}>
      {children}
    </LinkButton>
  )
}
