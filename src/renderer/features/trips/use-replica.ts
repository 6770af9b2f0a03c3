import { useEffect } from 'react'
import type { Replica } from '@renderer/station/replica'
import { getStation, useStock } from '@renderer/station/use-station'

/** The driver's screens read the station's replica alone, so that they are the same without a network. */
export function useReplica(eventId?: number): Replica | null {
  // A station that cannot open says so in its own state.
  useEffect(() => void getStation().then((station) => station.keepReplica(eventId), console.warn), [eventId])
  return useStock()
}
