import type { SelectProps } from 'antd'
import type { ReactNode } from 'react'
import type { Container } from '@shared/api/places'
import { RemoteSelect } from '@renderer/ui/form/remote-select'

const labelOf = ({ code, name, container_type }: Container): string =>
  `${code} · ${name || container_type.name}`

/** Picks shelves, or cases. */
export function ContainerSelect({ isShelf, ...select }: SelectProps & { isShelf: boolean }): ReactNode {
  return <RemoteSelect route="GET containers" query={{ is_shelf: isShelf }} labelOf={labelOf} {...select} />
}
