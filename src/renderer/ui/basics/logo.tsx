import type { ReactNode } from 'react'
import { useSetting } from '@renderer/session/settings'
import { uploadUrl } from './picture'

export function Logo({ height }: { height: number }): ReactNode {
  const logo = useSetting('layout.brand.logo', '')
  return (
    <img
      src={logo ? uploadUrl(logo) : '/logo.svg'}
      alt=""
      style={{ height, maxWidth: height * 4, objectFit: 'contain' }}
    />
  )
}
