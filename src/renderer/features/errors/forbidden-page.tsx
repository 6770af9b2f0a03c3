import type { ReactNode } from 'react'
import { ErrorCard } from './error-card'

export default function ForbiddenPage(): ReactNode {
  return <ErrorCard status={403} />
}
