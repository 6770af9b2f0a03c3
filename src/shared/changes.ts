/**
 * What a write can report as changed. Stations copy the records of the first four, so a write that
 * alters one of those names its id (for a place, its key). For the others the topic alone is enough.
 */
export type Topic =
  | 'articles'
  | 'pieces'
  | 'places'
  | 'events'
  | 'catalog'
  | 'customers'
  | 'users'
  | 'settings'
  | 'conflicts'
  | 'care'
  | 'supply'
  | 'documents'
  | 'administration'

export type Changes = Partial<Record<Topic, (number | string)[]>>
