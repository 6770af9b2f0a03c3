import type { Db } from '@server/base/db/driver'
import { readSetting } from '@server/base/settings/read-settings'
import { readUpload } from '@server/base/uploads/uploads'
import type { Letterhead } from './paper'

const DETAILS = ['company.address', 'company.phone', 'contact.email', 'company.website', 'company.vatId']

/** The firm as its settings describe it. */
export async function readFirm(db: Db): Promise<Pick<Letterhead, 'firm' | 'lines' | 'logo'>> {
  const firm = await readSetting(db, 'company.name', await readSetting(db, 'layout.brand.name', ''))
  const details = await Promise.all(DETAILS.map((key) => readSetting(db, key, '')))
  const logo = await readUpload(db, await readSetting(db, 'layout.brand.logo', ''))
  return {
    firm,
    lines: details.flatMap((text) => text.split(/\r?\n/)).filter(Boolean),
    logo: logo?.bytes ?? null,
  }
}
