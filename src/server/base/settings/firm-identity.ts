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

const ADDRESS_PARTS = ['company.street', 'company.postalCode', 'company.city']
const DETAILS = ['company.phone', 'contact.email', 'company.website', 'company.vatId']

/** The firm as its settings describe it at the top of a paper. */
export interface FirmHead {
  firm: string
  lines: string[]
  /** The name of an upload, or empty. */
  logo: string
}

export async function readFirmHead(db: Db): Promise<FirmHead> {
  const firm = await readSetting(db, 'company.name', await readSetting(db, 'layout.brand.name', ''))
  const [street, postalCode, city] = await Promise.all(ADDRESS_PARTS.map((key) => readSetting(db, key, '')))
  const address = await readSetting(db, 'company.address', `${street}\n${postalCode} ${city}`.trim())
  const details = [address, ...(await Promise.all(DETAILS.map((key) => readSetting(db, key, ''))))]
  return {
    firm,
    lines: details.flatMap((text) => text.split(/\r?\n/)).filter(Boolean),
    logo: await readSetting(db, 'layout.brand.logo', ''),
  }
}
