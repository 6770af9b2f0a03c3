// A vehicle's label begins a trip also while the server is away, so a station remembers the vehicles.
import { useEffect } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { Vehicle } from '@shared/api/trips'
import { LIMITS } from '@shared/limits'
import { instanceId } from '@renderer/session/session'
import { useApiQuery } from './use-api'

const useKnown = create(persist<Record<string, Vehicle[]>>(() => ({}), { name: 'vehicles' }))

export const knownVehicles = (): Vehicle[] => useKnown.getState()[instanceId()] ?? []

export function useRememberVehicles(): void {
  const query = { per_page: LIMITS.perPage }
  const vehicles = useApiQuery('GET vehicles', { query, quiet: true, topic: 'catalog' }).data?.data
  useEffect(() => vehicles && void useKnown.setState({ [instanceId()]: vehicles }), [vehicles])
}
