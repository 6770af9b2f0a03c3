import { Tabs, type TabsProps } from 'antd'
import type { ReactNode } from 'react'
import { useSearchParams } from 'react-router-dom'

/** Tabs whose choice is kept in the URL as `tab`. */
export function PageTabs({ items, ...tabs }: TabsProps & Required<Pick<TabsProps, 'items'>>): ReactNode {
  const [params, setParams] = useSearchParams()
  const active = items.find(({ key }) => key === params.get('tab')) ?? items[0]
  return (
    <Tabs
      className="page-tabs"
      items={items}
      activeKey={active?.key}
      onChange={(tab) => setParams({ tab }, { replace: true })}
      {...tabs}
    />
  )
}
