import { isFitCode } from '@shared/codes/fit-code'
import type { Subject } from '@shared/scans/plan'
import type { CodeOwner } from '@shared/stock-view/stock-view'
import { placeId, placeType } from '@shared/stock/places'
import { askForScan } from '../core/ask'
import type { Desk, DeskStep } from '../core/desk'
import { text } from '../core/wording'

function ownerOf(subject: Subject): CodeOwner {
  if (subject.kind === 'place') return { place: subject.place.key }
  return subject.kind === 'piece' ? { entity_id: subject.piece.id } : { article_id: subject.article.id }
}

/** Makes an unknown code a further code of whatever is scanned next, and then goes on with `afterwards`. */
export function askWhoseCode(desk: Desk, scanned: string, afterwards: DeskStep): void {
  const code = scanned.trim()
  if (!isFitCode(code)) return desk.tell({ tone: 'error', title: text('assign.unfit'), subject: code })
  const assignTo =
    (owner: CodeOwner): DeskStep =>
    async (desk) => {
      const named =
        'place' in owner
          ? { packable_type: placeType(owner.place), packable_id: placeId(owner.place) }
          : owner
      await desk.station.request('POST codes', { body: { code, ...named } }, { kind: 'code', code, owner })
      await afterwards(desk)
    }
  askForScan(desk, text('assign.ask'), (subject) => (subject ? assignTo(ownerOf(subject)) : undefined), code)
}
