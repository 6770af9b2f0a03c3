import { randomUUID } from 'node:crypto'
import { sql } from 'kysely'
import type { Migration } from '../migration'
import { accounts } from './accounts'
import { administration } from './administration'
import { care } from './care'
import { catalog } from './catalog'
import { events } from './events'
import { printing } from './printing'
import { stations } from './stations'
import { stock } from './stock'
import { system } from './system'

/** A table comes after those that it refers to. */
const SUBJECTS = [system, accounts, administration, stations, catalog, stock, events, printing, care]

export const migration0001: Migration = async (db, words) => {
  for (const statement of SUBJECTS.flatMap((subject) => subject(words))) await sql.raw(statement).execute(db)
  await sql`insert into instance (id, instance_id, epoch, revision) values (1, ${randomUUID()}, 1, 0)`.execute(
    db,
  )
  await sql`insert into settings (key, value) values ('general.disableCustomers', '0'),
    ('general.enableQuickMoving', '1'), ('general.disableQuickMoveConfirmation', '0')`.execute(db)
}
