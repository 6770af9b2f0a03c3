import {
  AppstoreOutlined,
  BlockOutlined,
  CalendarOutlined,
  CarOutlined,
  CodeSandboxOutlined,
  ContactsOutlined,
  DashboardOutlined,
  DatabaseOutlined,
  DesktopOutlined,
  EuroOutlined,
  FolderOutlined,
  GroupOutlined,
  HomeOutlined,
  InboxOutlined,
  PlusCircleOutlined,
  QrcodeOutlined,
  QuestionCircleOutlined,
  RollbackOutlined,
  SafetyOutlined,
  ScheduleOutlined,
  SettingOutlined,
  ShoppingOutlined,
  SwapOutlined,
  TeamOutlined,
  UploadOutlined,
} from '@ant-design/icons'
import type { ComponentType } from 'react'
import type { Role } from '@shared/roles'

export interface MenuEntry {
  path: string
  /** A text's key. */
  label: string
  Icon: ComponentType
  /** Pages at other paths that are reached from this one. */
  alsoFor?: RegExp
  /** Folded away until it is opened. */
  under?: MenuEntry[]
  /** Only for a firm with several warehouses, a supplier or a minimum stock. */
  isForSupply?: boolean
  /** Only with billing on, and for those who may see money. */
  isForMoney?: boolean
}

export interface MenuSection {
  key: 'admin' | 'staff' | 'customer'
  role: Role
  entries: MenuEntry[]
}

// prettier-ignore
export const menuSections: MenuSection[] = [
  { key: 'admin', role: 'admin', entries: [
    { path: '/admin/dashboard', label: 'shell:menu.adminDashboard', Icon: DashboardOutlined },
    { path: '/admin/users', label: 'shell:menu.users', Icon: TeamOutlined, under: [
      { path: '/admin/customers', label: 'shell:menu.customers', Icon: ContactsOutlined },
    ] },
    { path: '/admin/articles', label: 'shell:menu.articles', Icon: AppstoreOutlined, under: [
      { path: '/admin/articlegroups', label: 'shell:menu.articlegroups', Icon: FolderOutlined },
      { path: '/admin/qr_code_templates', label: 'labels:labels', Icon: QrcodeOutlined },
      { path: '/admin/import', label: 'imports:import', Icon: UploadOutlined },
    ] },
    { path: '/admin/collections', label: 'shell:menu.collections', Icon: GroupOutlined },
    { path: '/admin/settings', label: 'shell:menu.settings', Icon: SettingOutlined, under: [
      { path: '/admin/warehouses', label: 'shell:menu.warehouses', Icon: HomeOutlined },
      { path: '/admin/containers', label: 'shell:menu.containers', Icon: CodeSandboxOutlined },
      { path: '/admin/containertypes', label: 'shell:menu.containertypes', Icon: BlockOutlined },
    ] },
  ] },
  { key: 'staff', role: 'staff', entries: [
    { path: '/staff/dashboard', label: 'shell:menu.crewDashboard', Icon: DashboardOutlined },
    { path: '/staff/events', label: 'shell:menu.events', Icon: ScheduleOutlined, alsoFor: /^\/events\/./ },
    { path: '/staff/billing', label: 'money:title', Icon: EuroOutlined, isForMoney: true },
    { path: '/staff/calendar', label: 'shell:menu.calendar', Icon: CalendarOutlined, under: [
      { path: '/staff/trips', label: 'trips:trips', Icon: CarOutlined },
    ] },
    { path: '/staff/stock', label: 'shell:menu.stock', Icon: DatabaseOutlined, under: [
      { path: '/staff/supply', label: 'supply:title', Icon: ShoppingOutlined, isForSupply: true, alsoFor: /^\/staff\/subhires\// },
      { path: '/staff/care', label: 'care:title', Icon: SafetyOutlined, alsoFor: /^\/staff\/stocktakes\// },
    ] },
    { path: '/staff/containers', label: 'shell:menu.containers', Icon: InboxOutlined },
    { path: '/staff/move', label: 'shell:menu.move', Icon: SwapOutlined, under: [
      { path: '/staff/return', label: 'desk:mode.return', Icon: RollbackOutlined },
      { path: '/station', label: 'station:menu', Icon: DesktopOutlined },
    ] },
  ] },
  { key: 'customer', role: 'user', entries: [
    { path: '/dashboard', label: 'shell:menu.dashboard', Icon: DashboardOutlined },
    { path: '/articles', label: 'shell:menu.articles', Icon: AppstoreOutlined },
    { path: '/calendar', label: 'shell:menu.calendar', Icon: CalendarOutlined },
    { path: '/events/add', label: 'shell:menu.newEvent', Icon: PlusCircleOutlined },
    { path: '/events', label: 'shell:menu.events', Icon: ScheduleOutlined },
    { path: '/faq', label: 'shell:menu.faq', Icon: QuestionCircleOutlined },
  ] },
]

// prettier-ignore
export const deskOnlySections: MenuSection[] = [
  { key: 'staff', role: 'staff', entries: [
    { path: '/staff/desk', label: 'shell:menu.events', Icon: ScheduleOutlined, under: [
      { path: '/staff/trips', label: 'trips:trips', Icon: CarOutlined },
    ] },
    { path: '/staff/move', label: 'shell:menu.move', Icon: SwapOutlined },
    { path: '/staff/return', label: 'desk:mode.return', Icon: RollbackOutlined },
    { path: '/station', label: 'station:menu', Icon: DesktopOutlined },
  ] },
]
