import { z } from 'zod'
import { LIMITS } from '../limits'
import { SCANNER_STATUSES } from '../scanner-statuses'
import { issuedToken } from './auth'
import { id, isoInstant, listQuery, name, pageOf, text } from './fields'
import { defineRoutes } from './route'

const stationReport = z.object({
  version: text(50).min(1),
  unsent: z.int().min(0),
  /** Null from a browser, which cannot see them. */
  scanners: z
    .array(z.object({ name: text(LIMITS.scannerNameLength), status: z.enum(SCANNER_STATUSES) }))
    .max(LIMITS.scannersPerStation)
    .nullable(),
})
export type StationReport = z.output<typeof stationReport>

const station = z
  .object({
    id,
    name: z.string(),
    created_at: isoInstant,
    last_sign_in_at: isoInstant.nullable(),
    last_seen_at: isoInstant.nullable(),
    /** What it said of itself when it was last seen. */
    report: stationReport.nullable(),
  })
  .meta({ id: 'Station' })
export type Station = z.output<typeof station>

const badgeHolder = z.object({ id, name: z.string(), badge_issued_at: isoInstant.nullable() })
export type BadgeHolder = z.output<typeof badgeHolder>

const stationSecret = { station_secret: text(100).min(1) }

export const stationRoutes = defineRoutes({
  'GET stations': {
    summary: 'The stations at which a badge signs in',
    access: 'admin',
    query: listQuery,
    response: pageOf(station),
  },
  'POST stations': {
    summary: 'Enrol a station; its secret is shown only here',
    access: 'admin',
    body: z.object({ name }),
    response: station.extend({ station_secret: z.string() }),
  },
  'DELETE stations/{id}': {
    summary: 'Revoke a station, and sign out whoever used a badge there',
    access: 'admin',
    response: z.object({}),
  },
  'POST stations/identify': {
    summary: 'The station that this secret belongs to, unless it has been revoked',
    access: 'public',
    body: z.object(stationSecret),
    response: z.object({ station: station.nullable() }),
  },
  'POST stations/report': {
    summary: "An enrolled station says how it is, for the admin's list",
    access: 'public',
    body: stationReport.extend(stationSecret),
    response: z.object({}),
  },
  'POST stations/revoked-badges': {
    summary: 'Which of the badges that a station knows, by their SHA-256 in hex, no longer sign in there',
    access: 'public',
    body: z.object({ ...stationSecret, hashes: z.array(z.hash('sha256')).max(LIMITS.badgesPerStation) }),
    response: z.object({ hashes: z.array(z.string()) }),
  },
  'GET badges': {
    summary: 'The crew, and who of them has a badge',
    access: 'admin',
    query: listQuery,
    response: pageOf(badgeHolder),
  },
  'POST users/{id}/badge': {
    summary: 'Issue a badge in place of any earlier one; it is shown only here',
    access: 'admin',
    response: z.object({ badge: z.string() }),
  },
  'DELETE users/{id}/badge': { summary: 'Revoke a badge', access: 'admin', response: z.object({}) },
  'POST auth/badge': {
    summary: 'Sign in with a badge at an enrolled station, with crew rights at most',
    access: 'public',
    body: z.object({ badge: text(100).min(1), ...stationSecret }),
    response: issuedToken,
  },
})
