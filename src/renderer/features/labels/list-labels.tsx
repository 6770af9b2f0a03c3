import type { ReactNode } from 'react'
import { eachPage } from '@renderer/api/each-page'
import type { ListKey } from '@renderer/api/route-types'
import type { SlotProps } from '@renderer/ui/basics/slot'
import { ResourceLabels } from './resource-labels'

/** Labels for everything that a list's search and filters leave. */
export default function ListLabels({ route, query }: SlotProps['listToolbar']): ReactNode {
  async function loadIds(): Promise<number[]> {
    const ids: number[] = []
    const labelled = route === 'GET stock' ? { ...query, coded: true } : query
    for await (const items of eachPage<{ id: number }>(route as ListKey, labelled))
      ids.push(...items.map(({ id }) => id))
    return ids
  }
  return <ResourceLabels resource={route.replace('GET ', '')} loadIds={loadIds} />
}
