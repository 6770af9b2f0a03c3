import type { HandoverList } from '@shared/api/handovers'
import type { DocumentKind } from '@shared/documents'
import type { Row } from '@server/base/db/records'
import { termsOf } from '@server/features/papers/delivery-note'
import type { Paper, PaperTable } from '@server/features/papers/paper'
import type { Wording } from '@server/features/papers/wording'

function shownTables(
  { lines, lacking, damage, cases }: HandoverList,
  isReturn: boolean,
  { t, number }: Wording,
): PaperTable[] {
  const columns: PaperTable['columns'] = [
    { heading: t('amount'), width: 17, align: 'right' },
    { heading: t('article') },
  ]
  const table = (title: string, listed: HandoverList['lines']): PaperTable => ({
    title,
    columns,
    rows: listed.map(({ amount, name, pieces, note }) => ({
      cells: [number(amount), name],
      note: [pieces.join(', '), note].filter(Boolean).join(' · '),
    })),
  })
  return [
    table(t('lacking_title'), lacking),
    table(t('damage_title'), damage),
    table(t(isReturn ? 'returned' : 'packed'), lines),
    {
      title: t('signed.cases'),
      columns,
      rows: cases.map(({ name, code }) => ({ cells: [number(1), name], note: code })),
    },
  ].filter(({ rows }) => rows.length > 0)
}

/** A signature stands only under what was shown. If the note says something else, the shown list goes before it. */
export function signedPapers(
  note: Paper,
  { kind, number }: { kind: DocumentKind; number: string | null },
  { name, signed_at, hash, differs, ...signature }: Row<'signatures'>,
  wording: Wording,
): Paper[] {
  const { t, time } = wording
  const shown: HandoverList = JSON.parse(signature.shown)
  const isReturn = kind === 'return_note'
  const caption = [
    t(`signed.${kind}`, { name, time: time(signed_at) }),
    t('signed.on_screen', { hash: hash.slice(0, 16) }),
  ]
  const signed = {
    ...note,
    terms: termsOf(shown.terms, wording),
    signatures: [caption.join('\n')],
    strokes: JSON.parse(signature.strokes),
  }
  if (!differs) return [signed]
  const warning: Paper['facts'][number] = [
    t('signed.differs_label'),
    t('signed.differs', { number: number ?? '' }),
  ]
  const tables = shownTables(shown, isReturn, wording)
  return [{ ...signed, title: t('signed.list'), subtitle: shown.title, facts: [warning], tables }, note]
}
