import type { EventLines, Line, LineUpdate, NewLine, Section, SectionUpdate } from '@shared/api/lines'
import { api } from '@renderer/api/api'
import { showAnswer, type Edit } from '../lines/use-edits'
import type { Move } from './line-moves'

export const lineSubject = ({ id }: { id: number }): string => `line ${id}`
export const sectionSubject = ({ id }: { id: number }): string => `section ${id}`

export function addLine(id: number, line: NewLine, name: string): Edit {
  return {
    subject: `new ${name}`,
    name,
    send: ({ allow_shortage }, call) =>
      api('POST events/{id}/lines', { ...call, params: { id }, body: { ...line, allow_shortage } }),
  }
}

export function changeLine(id: number, line: Line, update: LineUpdate): Edit {
  const { collection_id } = line
  const collection_amount = (update.amount ?? 0) - line.amount
  return {
    subject: lineSubject(line),
    name: line.name,
    swaps: {
      bundle: collection_id && collection_amount > 0 ? { collection_id, collection_amount } : undefined,
    },
    async send(wayOut, call) {
      const params = { id, line_id: line.id }
      const saved = await api('PUT events/{id}/lines/{line_id}', {
        ...call,
        params,
        body: { ...update, ...wayOut },
      })
      await showAnswer<EventLines>(
        'GET events/{id}/lines',
        id,
        (old) =>
          old && { ...old, lines: old.lines.map((it) => (it.id === saved.id ? { ...it, ...saved } : it)) },
      )
    },
  }
}

export function removeLine(id: number, line: Line): Edit {
  return {
    subject: lineSubject(line),
    name: line.name,
    send: (_, call) =>
      api('DELETE events/{id}/lines/{line_id}', { ...call, params: { id, line_id: line.id } }),
  }
}

/** A key may be pressed again before the screen has followed, so each move starts from the server's lines. */
const freshLines = (id: number): Promise<EventLines> =>
  api('GET events/{id}/lines', { params: { id }, quiet: true })

export function moveLine(id: number, line: Line, plan: (data: EventLines) => Move | undefined): Edit {
  return {
    subject: lineSubject(line),
    name: line.name,
    async send(_, call) {
      const { id: line_id, ...body } = plan(await freshLines(id)) ?? {}
      if (line_id) await api('PUT events/{id}/lines/{line_id}', { ...call, params: { id, line_id }, body })
    },
  }
}

/** `by` moves it that many places. */
export function changeSection(
  id: number,
  section: Section,
  { by, ...body }: SectionUpdate & { by?: number },
): Edit {
  return {
    subject: sectionSubject(section),
    name: section.name,
    async send(_, call) {
      const index = by && (await freshLines(id)).sections.findIndex((it) => it.id === section.id)
      const position = index === undefined ? body.position : Math.max(0, index + (by ?? 0))
      const params = { id, section_id: section.id }
      const saved = await api('PUT events/{id}/sections/{section_id}', {
        ...call,
        params,
        body: { ...body, position },
      })
      await showAnswer<EventLines>(
        'GET events/{id}/lines',
        id,
        (old) => old && { ...old, sections: old.sections.map((it) => (it.id === saved.id ? saved : it)) },
      )
    },
  }
}

export function removeSection(id: number, section: Section, with_lines: boolean): Edit {
  return {
    subject: sectionSubject(section),
    name: section.name,
    send: (_, call) =>
      api('DELETE events/{id}/sections/{section_id}', {
        ...call,
        params: { id, section_id: section.id },
        query: { with_lines },
      }),
  }
}
