import type { ReactNode } from 'react'
import { ErrorCard } from './error-card'

export default function NotFoundPage(): ReactNode {
  return <ErrorCard status={404} />
}
