import type { stockRoutes } from '@shared/api/stock'
import { placeKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import type { Call, Handlers } from '@server/base/http/call'
import { saveAndGet } from '@server/base/http/save-and-get'
import { searchCode } from '@server/features/search/search-code'
import { runOfCodes } from '@server/ledger/codes/fresh-codes'
import { addCode, listCodes, removeCode } from '@server/ledger/codes/further-codes'
import { withTwinWarning } from '@server/ledger/codes/twin-warning'
import { editPiece } from '@server/ledger/stock/edit-piece'
import { labelPieces } from '@server/ledger/stock/label-pieces'
import { listMoves } from '@server/ledger/stock/list-moves'
import { movePieces } from '@server/ledger/stock/move-pieces'
import { getEntities, getEntity, listStock } from '@server/ledger/stock/present-entities'
import { receiveStock } from '@server/ledger/stock/receive'
import { undoMoves } from '@server/ledger/stock/undo'

type NewEntities = Awaited<ReturnType<Handlers<typeof stockRoutes>['POST articles/{id}/stock']>>

async function answerWithEntities(call: Call, make: (tx: Tx) => Promise<number[]>): Promise<NewEntities> {
  const answer = await call.write(async (tx) => ({
    article_entities: await getEntities(tx.db, await make(tx)),
  }))
  return withTwinWarning(
    call,
    answer.article_entities.map((entity) => entity.code?.code),
    answer,
  )
}

export const stockHandlers: Handlers<typeof stockRoutes> = {
  'GET stock': (call) => listStock(call, call.query),
  'GET stock/{id}': ({ db, params }) => getEntity(db, params.id),
  'PUT stock/{id}': async (call) =>
    withTwinWarning(
      call,
      [call.body.code],
      await saveAndGet(call, getEntity, (tx) => editPiece(tx, call.params.id, call.body)),
    ),

  'POST articles/{id}/stock': (call) =>
    answerWithEntities(call, (tx) => receiveStock(tx, call.params.id, call.body)),

  'POST articles/{id}/number': (call) =>
    answerWithEntities(call, async (tx) => {
      const { from_packable_type, from_packable_id, amount, first_code } = call.body
      const place = placeKey(from_packable_type, from_packable_id)
      const codes = await runOfCodes(tx.db, 'Piece', amount, first_code)
      return (await labelPieces(tx, { article_id: call.params.id, place, codes, field: 'first_code' }))
        .entityIds
    }),

  'POST move': ({ write, body }) =>
    write(async (tx) => ({
      move_ids: await movePieces(tx, body, placeKey(body.to_packable_type, body.to_packable_id), 'move'),
    })),
  'POST write-offs': ({ write, body }) =>
    write(async (tx) => ({ move_ids: await movePieces(tx, body, null, body.reason) })),
  'GET moves': ({ db, query }) => listMoves(db, query),
  'POST moves/{id}/undo': ({ write, params }) =>
    write(async (tx) => ({ move_ids: await undoMoves(tx, [params.id]) })),

  'POST search': (call) => searchCode(call, call.body.string),
  'GET codes': async ({ db, query }) => ({ data: await listCodes(db, query) }),
  'POST codes': async (call) =>
    withTwinWarning(call, [call.body.code], await call.write((tx) => addCode(tx, call.body))),
  'DELETE codes': async ({ write, query }) => {
    await write((tx) => removeCode(tx, query.code))
    return {}
  },
}
