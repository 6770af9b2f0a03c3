import { sql, type Expression, type SqlBool } from 'kysely'
import { foldCode } from '@shared/codes/code-text'
import type { Db } from '@server/base/db/driver'
import { matchesWords } from '@server/base/db/lists'

/** For `entities` joined with `articles`: words of the article, or the piece's whole code. */
export function matchesGear(db: Db, q: string | undefined): Expression<SqlBool> {
  if (!q) return sql<SqlBool>`1 = 1`
  const byCode = db.selectFrom('codes').select('entity_id').where('codes.key', '=', foldCode(q))
  return sql<SqlBool>`(${matchesWords(['articles.search'], q)} or entities.id in ${byCode})`
}
