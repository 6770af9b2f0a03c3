import { storeUpload } from '@server/base/uploads/uploads'
import { GROUPS, type DemoArticle, type DemoGroup } from './data/articles'
import { BUNDLES } from './data/bundles'
import { CASES, CONTAINER_TYPES, SHELVES, WAREHOUSES } from './data/places'
import { sizeOf } from './data/sizes'
import { draw, type Look } from './pictures/draw'
import type { Seeder } from './seeder'

const BUNDLE_GROUND = '#dde3ee'
const LABEL_TEMPLATES = [
  { name: 'Geräte', width: 57, height: 32 },
  { name: 'Regale und Cases', width: 102, height: 51 },
]
const twoDigits = (number: number): string => String(number).padStart(2, '0')

function storePicture({ tx }: Seeder, look: Look, ground: string): Promise<string> {
  return storeUpload(tx, Buffer.from(draw(look, ground)), 'svg')
}

async function seedPlaces(seeder: Seeder): Promise<void> {
  for (const [key, body] of Object.entries(CONTAINER_TYPES)) {
    seeder.remember(key, await seeder.call('POST containertypes', { body }))
  }
  for (const key of ['main', 'outer'] as const) {
    const warehouse = await seeder.call('POST warehouses', { body: WAREHOUSES[key] })
    seeder.remember(key, warehouse)
    for (const [index, [code, name, , map_x, map_y, map_width, map_height]] of SHELVES[key].entries()) {
      const place = {
        parent_type: 'Warehouse',
        parent_id: warehouse.id,
        map_x,
        map_y,
        map_width,
        map_height,
      } as const
      const body = { code, name, container_type_id: seeder.idOf('shelf'), walk_order: index + 1, ...place }
      seeder.remember(code, await seeder.call('POST containers', { body }))
    }
  }
  for (const [code, name, type, parent] of CASES) {
    const body = {
      code,
      name,
      container_type_id: seeder.idOf(type),
      parent_type: 'Container',
      parent_id: seeder.idOf(parent),
    } as const
    seeder.remember(code, await seeder.call('POST containers', { body }))
  }
}

/** The cases get the lowest numbers, and the shelf what is left. */
async function receivePieces(
  seeder: Seeder,
  code: string,
  [, pieces, kind]: DemoArticle,
  shelf: string,
): Promise<void> {
  const inCases = CASES.map(([place, , , , contents]) => ({ place, amount: contents[code] ?? 0 }))
  let received = 0
  for (const { place, amount = pieces - received } of [...inCases, { place: shelf, amount: undefined }]) {
    if (amount === 0) continue
    const first_code = kind === 'coded' ? `${code}-${twoDigits(received + 1)}` : undefined
    await seeder.call('POST articles/{id}/stock', {
      params: { id: seeder.idOf(code) },
      body: { to_packable_type: 'Container', to_packable_id: seeder.idOf(place), amount, first_code },
    })
    received += amount
  }
}

async function seedGroup(
  seeder: Seeder,
  { name, description, prefix, ground, sellable, articles }: DemoGroup,
): Promise<void> {
  const group = await seeder.call('POST articlegroups', { body: { name, description } })
  const shelves = [...SHELVES.main, ...SHELVES.outer].filter((shelf) => shelf[2] === prefix)
  for (const [index, article] of articles.entries()) {
    const [name, , , weight, look, tags] = article
    const code = `${prefix}-${twoDigits(index + 1)}`
    const [shelf = ''] = shelves[Math.floor((index * shelves.length) / articles.length)] ?? []
    const body = {
      ...{ name, code, weight, sellable },
      ...sizeOf(look[0], weight),
      article_group_id: group.id,
      icon: await storePicture(seeder, look, ground),
      tags: tags.split(', ').filter(Boolean),
      preferred_shelf_ids: [seeder.idOf(shelf)],
    }
    seeder.remember(code, await seeder.call('POST articles', { body }))
    await receivePieces(seeder, code, article, shelf)
  }
}

export async function seedStore(seeder: Seeder): Promise<void> {
  await seedPlaces(seeder)
  for (const body of LABEL_TEMPLATES) await seeder.call('POST qr_code_templates', { body })
  for (const group of GROUPS) await seedGroup(seeder, group)
  for (const { name, description, look, articles } of BUNDLES) {
    const parts = Object.entries(articles).map(([code, amount]) => ({
      article_id: seeder.idOf(code),
      amount,
    }))
    const icon = await storePicture(seeder, look, BUNDLE_GROUND)
    seeder.remember(
      name,
      await seeder.call('POST collections', { body: { name, description, icon, articles: parts } }),
    )
  }
}
