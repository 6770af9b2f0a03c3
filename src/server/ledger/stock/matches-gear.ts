import { sql, type Expression, type SqlBool } from 'kysely'
import { foldCode } from '@shared/codes/code-text'
import type { Db } from '@server/base/db/driver'
import { matchesWords } from '@server/base/db/lists'

/** For `entities` joined with `articles`: words of the article, the piece's whole code, or part of its serial number. */
export function matchesGear(db: Db, q: string | undefined): Expression<SqlBool> {
  if (!q) return sql<SqlBool>`1 = 1`
  const byCode = db.selectFrom('codes').select('entity_id').where('codes.key', '=', foldCode(q))
  return sql<SqlBool>`(${matchesWords(['articles.search'], q)} or entities.id in ${byCode}
    or ${hasSerial(q)})`
}

/** For a row of `entities`. Serial numbers are in ASCII, which both databases can fold. */
export function hasSerial(q: string): Expression<SqlBool> {
  const pattern = `%${foldCode(q).replace(/[!%_]/g, '!$&')}%`
  return sql<SqlBool>`(serial_number is not null and upper(serial_number) like ${pattern} escape '!')`
}
