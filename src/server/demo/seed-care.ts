// What the crew has found when looking after the gear.
import { CASES } from './data/places'
import type { Seeder } from './seeder'

async function seedSetContents(seeder: Seeder): Promise<void> {
  for (const [code, , , , contents] of CASES) {
    const set_contents = Object.entries(contents).map(([article, amount]) => ({
      article_id: seeder.idOf(article),
      amount,
    }))
    await seeder.call('POST containers/{id}/set-contents', {
      params: { id: seeder.idOf(code) },
      body: { set_contents },
    })
  }
}

export async function seedCare(seeder: Seeder): Promise<void> {
  await seedSetContents(seeder)
}
