import { Button, type ButtonProps } from 'antd'
import type { ComponentType, ReactNode } from 'react'

/** A quiet button, as at the end of a row. Its label is its tooltip, and what a screen reader says. */
export function IconButton({
  Icon,
  label,
  ...button
}: ButtonProps & { Icon: ComponentType; label: string }): ReactNode {
  return <Button type="text" icon={<Icon aria-hidden />} title={label} aria-label={label} {...button} />
}
