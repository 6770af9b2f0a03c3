import type { PlaceRef } from '@shared/api/fields'
import type { Container } from '@shared/api/places'

/** A container is known by its code, everything else by its name. */
export function placeText(place: Pick<PlaceRef, 'type' | 'name' | 'code'>): string {
  return place.type === 'Container' && place.code ? `${place.code} · ${place.name}` : place.name
}

/** A container without a name of its own goes by its type's. */
export function placeOf({ id, code, name, container_type: type }: Container): PlaceRef {
  return { type: 'Container', id, code, name: name || type.name, is_shelf: type.is_shelf, icon: type.icon }
}

export function containerText(container: Container): string {
  return placeText(placeOf(container))
}
