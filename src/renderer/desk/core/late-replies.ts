import type { ScanAnswer } from '@shared/api/scans'
import type { Entry } from '@renderer/station/entry'
import type { Reply } from '@renderer/station/heard'
import type { Desk } from './desk'
import { wordVerdict } from './word-verdict'
import { text } from './wording'

/** What sounded as done must not stay green once the server has found otherwise. */
export function correctLate(desk: Desk, { key, route, heard, body }: Entry, reply: Reply): void {
  if (heard !== 'done') return
  const code = 'code' in body ? String(body.code) : ''
  const conflict = { tone: 'error', title: text('late.conflict'), subject: code } as const
  if ('refusal' in reply)
    return desk.correct(key, { ...conflict, details: [reply.refusal.text, text('hint.conflict')] })
  if (route !== 'POST scans') return

  const verdict = reply.answer as ScanAnswer
  const { subject } = wordVerdict(verdict, code)
  if (verdict.result === 'conflict')
    return desk.correct(key, { ...conflict, subject, details: [text('hint.conflict')] })
  const told = desk.state.history.find(({ keys }) => keys.includes(key))?.details
  if (verdict.after_departure && !told?.includes(text('notOnNote')))
    desk.correct(key, { tone: 'warn', title: text('late.notOnNote'), subject, details: [text('notOnNote')] })
}
