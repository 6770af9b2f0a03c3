import type { Db } from '../db/driver'
import type { App } from '../runtime/app'
import { readSetting } from './read-settings'

export function readBrandName(db: Db): Promise<string> {
  return readSetting(db, 'layout.brand.name', 'Rampe')
}

/** Where links in mails lead. Never taken from a request, whose sender could name any host. */
export function readPublicUrl(db: Db, app: Pick<App, 'url'>): Promise<string> {
  return readSetting(db, 'general.publicUrl', app.url)
}
