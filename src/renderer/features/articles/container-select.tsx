import type { SelectProps } from 'antd'
import type { ReactNode } from 'react'
import { containerText } from '@renderer/text/place-text'
import { RemoteSelect } from '@renderer/ui/form/remote-select'

/** Picks shelves, or cases. */
export function ContainerSelect({ isShelf, ...select }: SelectProps & { isShelf: boolean }): ReactNode {
  return (
    <RemoteSelect route="GET containers" query={{ is_shelf: isShelf }} labelOf={containerText} {...select} />
  )
}
