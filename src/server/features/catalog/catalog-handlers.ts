import type { catalogRoutes } from '@shared/api/catalog'
import { listByName } from '@server/base/db/lists'
import type { Handlers } from '@server/base/http/call'
import { withTwinWarning } from '@server/ledger/codes/twin-warning'
import {
  createArticleGroup,
  getArticleGroup,
  presentArticleGroups,
  updateArticleGroup,
} from './article-groups'
import { createCollection, getCollection, listCollections, updateCollection } from './bundles'
import { changeArticles } from './change-articles'
import { getArticle, listArticles, listTags } from './present-articles'
import { createArticle, updateArticle } from './save-article'

export const catalogHandlers: Handlers<typeof catalogRoutes> = {
  'GET articles': (call) => listArticles(call, call.query),
  'POST articles': async (call) =>
    withTwinWarning(
      call,
      [call.body.code],
      await call.write(async (tx) => getArticle(tx, await createArticle(tx, call.body))),
    ),
  'PUT articles': ({ write, body }) => write(async (tx) => ({ changed: await changeArticles(tx, body) })),
  'GET articles/{id}': (call) => getArticle(call, call.params.id),
  'PUT articles/{id}': async (call) =>
    withTwinWarning(
      call,
      [call.body.code],
      await call.write(async (tx) => getArticle(tx, await updateArticle(tx, call.params.id, call.body))),
    ),
  'DELETE articles/{id}': ({ write, params }) =>
    write(async (tx) => getArticle(tx, await updateArticle(tx, params.id, { archived: true }))),
  'GET tags': async (call) => ({ data: await listTags(call) }),

  'GET articlegroups': (call) =>
    listByName(call.db, 'article_groups', call.query, (rows) => presentArticleGroups(call, rows)),
  'POST articlegroups': ({ write, body }) =>
    write(async (tx) => getArticleGroup(tx, await createArticleGroup(tx, body))),
  'GET articlegroups/{id}': (call) => getArticleGroup(call, call.params.id),
  'PUT articlegroups/{id}': ({ write, params, body }) =>
    write(async (tx) => getArticleGroup(tx, await updateArticleGroup(tx, params.id, body))),
  'DELETE articlegroups/{id}': ({ write, params }) =>
    write(async (tx) => getArticleGroup(tx, await updateArticleGroup(tx, params.id, { archived: true }))),

  'GET collections': (call) => listCollections(call, call.query),
  'POST collections': ({ write, body }) =>
    write(async (tx) => getCollection(tx, await createCollection(tx, body))),
  'GET collections/{id}': (call) => getCollection(call, call.params.id),
  'PUT collections/{id}': ({ write, params, body }) =>
    write(async (tx) => getCollection(tx, await updateCollection(tx, params.id, body))),
  'DELETE collections/{id}': ({ write, params }) =>
    write(async (tx) => getCollection(tx, await updateCollection(tx, params.id, { archived: true }))),
}
