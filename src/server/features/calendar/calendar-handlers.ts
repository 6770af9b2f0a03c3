import type { calendarRoutes } from '@shared/api/calendar'
import type { Handlers } from '@server/base/http/call'
import { readPublicUrl } from '@server/base/settings/firm-identity'
import { issueFeedKey, ownerOfFeed, readFeedState, revokeFeedKey } from './feed-keys'
import { listTimeline } from './timeline'
import { writeFeed } from './write-feed'

export const calendarHandlers: Handlers<typeof calendarRoutes> = {
  'GET availability/timeline': (call) => listTimeline(call, call.query),

  'GET me/calendar-feed': (call) => readFeedState(call),
  'POST me/calendar-feed': ({ write, app, language }) =>
    write(async (tx) => {
      const key = await issueFeedKey(tx, language)
      return { url: `${await readPublicUrl(tx.db, app)}/api/v1/calendar/${key}/events.ics` }
    }),
  'DELETE me/calendar-feed': ({ write }) =>
    write(async (tx) => {
      await revokeFeedKey(tx)
      return readFeedState(tx)
    }),

  'GET calendar/{key}/events.ics': async ({ db, now, app, params }) => {
    const { actor, language } = await ownerOfFeed(db, params.key)
    const feed = await writeFeed({ db, now, actor }, language, await readPublicUrl(db, app))
    return new Response(feed, { headers: { 'Content-Type': 'text/calendar; charset=utf-8' } })
  },
}
