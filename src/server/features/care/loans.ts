// A loan is not stored: it is what a person holds, traced back to the move that gave it to them.
import { sql, type Expression } from 'kysely'
import type { Page } from '@shared/api/fields'
import type { Loan, LoanQuery } from '@shared/api/whereabouts'
import { dayAfter, dayOf } from '@shared/care/days'
import { distinct, groupBy, indexBy, sortBy, sum } from '@shared/iterables'
import { USUAL_LOAN_DAYS } from '@shared/limits'
import type { PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Reader, Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { hasWords, slicePage } from '@server/base/db/lists'
import type { Row } from '@server/base/db/records'
import { notFound } from '@server/base/errors'
import { readSetting, readTimeZone } from '@server/base/settings/read-settings'
import { presentMoves } from '@server/ledger/stock/list-moves'
import { MOVE_STANDS, shareOut } from '@server/ledger/stock/trace-moves'

const isPerson = (column: string): Expression<boolean> =>
  sql<boolean>`${sql.ref(column)} >= 'User:' and ${sql.ref(column)} < 'User;'`
const thingAt = (
  place: PlaceKey | null,
  container: PlaceKey | null,
  articleId?: number | null,
  pieceId?: number | null,
): string => `${place} ${container ?? `${articleId} ${pieceId}`}`

async function lendingMoves(db: Db): Promise<Row<'moves'>[]> {
  const entities = await db.selectFrom('entities').selectAll().where(isPerson('place')).execute()
  const cases = await db.selectFrom('places').select(['key', 'parent']).where(isPerson('parent')).execute()
  const people = distinct([...entities.map((entity) => entity.place), ...cases.map((box) => box.parent)])
  const moves = await inBatches(people, (keys) =>
    db
      .selectFrom('moves')
      .selectAll()
      .where('to_place', 'in', keys)
      .where(sql<boolean>`coalesce(from_place, '') <> to_place`)
      .where(MOVE_STANDS)
      .orderBy('id', 'desc')
      .execute(),
  )
  const movesOf = groupBy(moves, (move) =>
    thingAt(move.to_place, move.container, move.article_id, move.entity_id),
  )
  const held = groupBy(entities, ({ id, code, place, article_id }) =>
    thingAt(place, null, article_id, code ? id : null),
  )
  return [
    ...[...held].flatMap(([thing, lots]) =>
      shareOut(
        movesOf.get(thing) ?? [],
        sum(lots, (lot) => lot.amount),
      ),
    ),
    ...cases.flatMap(({ key, parent }) => shareOut(movesOf.get(thingAt(parent, key)) ?? [], 1)),
  ]
}

async function loadLoans({ db, now }: Reader): Promise<Loan[]> {
  const zone = await readTimeZone(db)
  const days = Number(await readSetting(db, 'general.loanDays', String(USUAL_LOAN_DAYS)))
  const moves = await lendingMoves(db)
  const stored = await inBatches(moves, (batch) =>
    db
      .selectFrom('loan_terms')
      .selectAll()
      .where(
        'move_id',
        'in',
        batch.map((move) => move.id),
      )
      .execute(),
  )
  const terms = indexBy(stored, (term) => term.move_id)
  const today = dayOf(now, zone)
  return (await presentMoves(db, moves)).flatMap(
    ({ id, to, article, entity_code, container, amount, happened_at, user }) => {
      const term = terms.get(id)
      const due_on = term ? term.due_on : dayAfter(dayOf(Date.parse(happened_at), zone), { days })
      const lent = {
        lent_at: happened_at,
        lent_by: user,
        due_on,
        is_overdue: due_on !== null && due_on < today,
      }
      return to ? [{ id, person: to, article, entity_code, container, amount, ...lent }] : []
    },
  )
}

export async function listLoans(reader: Reader, query: LoanQuery): Promise<Page<Loan>> {
  const loans = (await loadLoans(reader)).filter(
    ({ person, article, entity_code, container, is_overdue }) => {
      const texts = [person.name, article?.name, entity_code, container?.name, container?.code]
      return is_overdue === (query.overdue ?? is_overdue) && hasWords(texts, query.q)
    },
  )
  return slicePage(
    sortBy(loans, ({ due_on, id }) => [due_on === null, due_on ? Date.parse(due_on) : 0, id]),
    query,
  )
}

/** Moves that did not go to a person have no due date, and are left out. */
export async function setDueDate(tx: Tx, moveIds: number[], due_on: string | null): Promise<number> {
  const moves = await tx.db
    .selectFrom('moves')
    .select('id')
    .where('id', 'in', moveIds)
    .where(isPerson('to_place'))
    .execute()
  for (const { id } of moves) {
    await tx.db
      .insertInto('loan_terms')
      .values({ move_id: id, due_on })
      .onConflict((conflict) => conflict.column('move_id').doUpdateSet({ due_on }))
      .execute()
  }
  tx.touch('care')
  return moves.length
}

export async function changeLoan(tx: Tx, id: number, due_on: string | null): Promise<void> {
  if ((await setDueDate(tx, [id], due_on)) === 0) throw notFound()
}
