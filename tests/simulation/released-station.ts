// A release's own station, built from its commit once and kept in node_modules/.cache.
import 'fake-indexeddb/auto'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { build } from 'vite'
import { ApiError } from '@renderer/api/transport/api-error'
import { openStation } from '../support/station'

const CACHE = path.resolve('node_modules/.cache/rampe')

export type ReleasedStation = typeof openStation

async function bundle({ commit, modules }, file: string) {
  mkdirSync(CACHE, { recursive: true })
  const root = mkdtempSync(path.join(CACHE, 'source-'))
  try {
    const archive = execFileSync('git', ['archive', commit, 'src/renderer', 'src/shared'], { maxBuffer: 1e9 })
    execFileSync('tar', ['-x', '-C', root], { input: archive })
    const entry = path.join(root, 'entry.ts')
    writeFileSync(entry, modules.map((module: string) => `export * from './${module}'`).join('\n'))
    await build({
      root,
      configFile: false,
      logLevel: 'warn',
      resolve: { alias: { '@shared': `${root}/src/shared`, '@renderer': `${root}/src/renderer` } },
      build: { ssr: entry, rolldownOptions: { output: { entryFileNames: 'station.mjs' } } },
    })
    renameSync(path.join(root, 'dist/station.mjs'), file)
  } finally {
    rmSync(root, { recursive: true, force: true })
  }
}

export async function buildReleasedStation(release): Promise<ReleasedStation> {
  const file = path.join(CACHE, `station-${release.commit}.mjs`)
  if (!existsSync(file)) await bundle(release, file)
  const released = await import(file)
  // Its name in release 0.1.0.
  released.Station.prototype.keepReplica ??= released.Station.prototype.keepCopy
  // The release knows only its own class of error, and the simulation only today's.
  const rethrow = (From, To) => (error) =>
    Promise.reject(error instanceof From ? new To(error.message, error.status, error.body) : error)

  return async (options) => {
    const transport = (route, sent) =>
      options.transport(route, sent).catch(rethrow(ApiError, released.ApiError))
    const station = await openStation({ ...options, transport }, released.Station)
    const request = station.request.bind(station)
    station.request = (...given) => request(...given).catch(rethrow(released.ApiError, ApiError))
    return station
  }
}
