import type { paperRoutes } from '@shared/api/papers'
import type { Db } from '@server/base/db/driver'
import type { Call, Handlers } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { readFirmHead } from '@server/base/settings/firm-identity'
import { readTimeZone } from '@server/base/settings/read-settings'
import { readPictures } from '@server/base/uploads/uploads'
import { eventInspections, pieceInspections } from './inspection-records'
import { lidLabels } from './lid-labels'
import { photosOf, type Letterhead, type Paper } from './paper'
import { pickList } from './pick-list'
import { returnNote } from './return-note'
import { type Wording, wordingFor } from './wording'

async function letterheadFor({ db, now }: Call, wording: Wording, papers: Paper[]): Promise<Letterhead> {
  const head = await readFirmHead(db)
  const pictures = await readPictures(db, [head.logo, ...photosOf(papers)])
  return { ...head, pictures, pageLabel: wording.t('page'), printedAt: wording.time(now) }
}

const wordingOf = async ({ db, language }: Call): Promise<Wording> =>
  wordingFor(language, await readTimeZone(db))

export function paperOf(
  compose: (db: Db, id: number, wording: Wording) => Promise<Paper[]>,
): (call: Call<{ id: number }>) => Promise<Response> {
  return async (call) => {
    const wording = await wordingOf(call)
    const papers = await compose(call.db, call.params.id, wording)
    const letterhead = await letterheadFor(call, wording, papers)
    const title = [papers[0]?.title, papers[0]?.subtitle].join(' ')
    return download(await call.app.runJob('paperPdf', { papers, letterhead }), title, 'pdf')
  }
}

export const paperHandlers: Handlers<Omit<typeof paperRoutes, 'GET events/{id}/papers/delivery-note'>> = {
  'GET events/{id}/papers/pick-list': (call) =>
    paperOf((db, id, wording) => pickList(db, id, wording, call.query.view))(call),
  'GET events/{id}/papers/return-note': paperOf(returnNote),
  'GET events/{id}/papers/lid-labels': paperOf(lidLabels),
  'GET events/{id}/papers/inspections': paperOf(eventInspections),
  'GET stock/{id}/papers/inspections': paperOf(pieceInspections),
  async 'GET papers/command-codes'(call) {
    const wording = await wordingOf(call)
    const letterhead = await letterheadFor(call, wording, [])
    return download(await call.app.runJob('commandSheetPdf', letterhead), wording.t('command_codes'), 'pdf')
  },
}
