import type { PlaceRef } from '@shared/api/fields'
import type { Container } from '@shared/api/places'

export function placeOf({ id, code, name, container_type: type }: Container): PlaceRef {
  return { type: 'Container', id, code, name: name || type.name, is_shelf: type.is_shelf, icon: type.icon }
}
