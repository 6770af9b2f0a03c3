import type { Line, lineRoutes, Section } from '@shared/api/lines'
import type { Reader } from '@server/base/db/context'
import type { Handlers } from '@server/base/http/call'
import { translate } from '@server/base/translate'
import { changeBooking } from './change-booking'
import { addSection } from './lines/copy-lines'
import { noteChangesSeen } from './lines/late-changes'
import { getLines } from './lines/present-lines'
import { addLine, addLines, deleteLine, updateLine } from './lines/save-line'
import { deleteSection, giveCase, updateSection } from './lines/sections'
import { matchRows } from './paste/match-rows'

async function getLine(reader: Reader, eventId: number, id: number): Promise<Line | undefined> {
  return (await getLines(reader, eventId)).lines.find((line) => line.id === id)
}

async function getSection(reader: Reader, eventId: number, id: number): Promise<Section> {
  return (await getLines(reader, eventId)).sections.find((section) => section.id === id) as Section
}

const nothing = (): Record<string, never> => ({})

export const lineHandlers: Handlers<typeof lineRoutes> = {
  'GET events/{id}/lines': (call) => getLines(call, call.params.id),
  'POST events/{id}/lines': (call) =>
    changeBooking(call, async (tx) => {
      const { id } = call.params
      return (await getLine(tx, id, await addLine(tx, id, call.body))) as Line
    }),
  'PUT events/{id}/lines/{line_id}': (call) =>
    changeBooking(call, async (tx) => {
      const { id, line_id } = call.params
      await updateLine(tx, id, line_id, call.body)
      return (await getLine(tx, id, line_id)) ?? {}
    }),
  'DELETE events/{id}/lines/{line_id}': (call) =>
    changeBooking(call, (tx) => deleteLine(tx, call.params.id, call.params.line_id).then(nothing)),
  'POST events/{id}/lines/batch': (call) =>
    changeBooking(call, async (tx) => {
      await addLines(tx, call.params.id, call.body)
      return getLines(tx, call.params.id)
    }),
  'POST lines/preview': async ({ db, body }) => ({ rows: await matchRows(db, body.text) }),

  'POST events/{id}/sections': (call) =>
    changeBooking(call, async (tx) => {
      const { id, leftOut } = await addSection(tx, call.params.id, call.body)
      const names = leftOut.join(', ')
      const warning = names ? translate(call.language, 'events:not_copied', { names }) : undefined
      return { ...(await getSection(tx, call.params.id, id)), warning }
    }),
  'PUT events/{id}/sections/{section_id}': ({ write, params: { id, section_id }, body }) =>
    write(async (tx) => {
      await updateSection(tx, id, section_id, body)
      return getSection(tx, id, section_id)
    }),
  'DELETE events/{id}/sections/{section_id}': (call) =>
    changeBooking(call, (tx) =>
      deleteSection(tx, call.params.id, call.params.section_id, call.query.with_lines ?? false).then(nothing),
    ),
  'POST events/{id}/section-cases': ({ write, params, body }) =>
    write((tx) => giveCase(tx, params.id, body.container_id, body.section_id).then(nothing)),
  'POST events/{id}/changes-seen': ({ write, params, body }) =>
    write((tx) => noteChangesSeen(tx, params.id, body.articles).then(nothing)),
}
