import type { stationRoutes } from '@shared/api/stations'
import { refuse } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'
import { findRevokedBadges, issueBadge, listBadgeHolders, revokeBadge, signInWithBadge } from './badges'
import { enrolStation, findStation, listStations, noteReport, revokeStation } from './enrolment'

export const stationHandlers: Handlers<typeof stationRoutes> = {
  'GET stations': ({ db, query }) => listStations(db, query),

  'POST stations': ({ write, body }) => write((tx) => enrolStation(tx, body.name)),

  'DELETE stations/{id}': async ({ write, params }) => {
    await write((tx) => revokeStation(tx, params.id))
    return {}
  },

  'POST stations/identify': async ({ db, body }) => ({ station: await findStation(db, body.station_secret) }),

  'POST stations/report': async ({ db, write, body: { station_secret, ...report } }) => {
    const station = await findStation(db, station_secret)
    if (!station) throw refuse('stations:station_not_enrolled')
    await write((tx) => noteReport(tx, station.id, report))
    return {}
  },

  'POST stations/revoked-badges': async ({ db, body }) => ({
    hashes: await findRevokedBadges(db, body.station_secret, body.hashes),
  }),

  'GET badges': ({ db, query }) => listBadgeHolders(db, query),

  'POST users/{id}/badge': async ({ write, params }) => ({
    badge: await write((tx) => issueBadge(tx, params.id)),
  }),

  'DELETE users/{id}/badge': async ({ write, params }) => {
    await write((tx) => revokeBadge(tx, params.id))
    return {}
  },

  'POST auth/badge': ({ write, body }) => write((tx) => signInWithBadge(tx, body.badge, body.station_secret)),
}
