import type { ReactNode } from 'react'
import type { SlotProps } from '@renderer/ui/basics/slot'
import { ResourceLabels } from './resource-labels'

export default function RecordLabels({ resource, id }: SlotProps['recordActions']): ReactNode {
  return <ResourceLabels resource={resource} loadIds={async () => [id]} />
}
