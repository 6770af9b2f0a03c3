import { createContext, Suspense, useContext, type ComponentType, type ReactNode } from 'react'
import type { Event } from '@shared/api/events'

/** The places where one feature shows up inside another's screen, and what it is told there. */
export interface SlotProps {
  /** On every screen, signed in or not, once the server is known. */
  always: object
  /** In place of the app, while the desktop has no server or cannot reach one that it has never seen. */
  noServer: object
  /** Under the login form. */
  login: object
  /** For as long as someone is signed in: dialogs, listeners, banners. */
  signedIn: object
  topBar: object
  /** Above the panels of the crew's dashboard. */
  crewDashboard: object
  /** What is waiting for the signed-in person, on the crew's dashboard and the admin's. */
  ownWork: object
  /** For the crew, on an event's first tab. */
  eventPanels: { event: Event }
  /** Beside a list's search. `route` is such as `GET articles`; `query` is its current search and filters. */
  listToolbar: { route: string; query: Record<string, unknown> }
  /** In the header of a record's page. `resource` is such as `articles`. */
  recordActions: { resource: string; id: number }
}

export type Slots = { [Name in keyof SlotProps]: ComponentType<SlotProps[Name]>[] } & {
  /** `label` is a text's key. */
  settingsTabs: { key: string; label: string; Tab: ComponentType }[]
}

export const SlotsContext = createContext<Slots | null>(null)

export function useSlots(): Slots {
  const slots = useContext(SlotsContext)
  if (!slots) throw new Error('The slots are provided by the app.')
  return slots
}

export function Slot<Name extends keyof SlotProps>({
  name,
  ...props
}: { name: Name } & SlotProps[Name]): ReactNode {
  const components = useSlots()[name] as ComponentType<object>[]
  return components.map((Component, index) => (
    <Suspense key={index}>
      <Component {...props} />
    </Suspense>
  ))
}
