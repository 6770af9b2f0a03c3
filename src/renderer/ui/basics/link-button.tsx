import { Button, type ButtonProps } from 'antd'
import type { ReactNode } from 'react'
import { useLinkClickHandler } from 'react-router-dom'

/** A link inside the app that looks like a button. */
export function LinkButton({ to, ...button }: ButtonProps & { to: string }): ReactNode {
  return <Button {...button} href={to} onClick={useLinkClickHandler<HTMLElement>(to)} />
}
