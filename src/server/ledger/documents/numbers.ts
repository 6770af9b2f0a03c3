import { DateTime } from 'luxon'
import type { DocumentNumbers, NextNumber } from '@shared/api/documents'
import { DOCUMENT_KINDS, formatNumber, KIND_FACTS, type DocumentKind } from '@shared/documents'
import type { Reader, Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { refuse } from '@server/base/errors'
import { readSetting, readTimeZone } from '@server/base/settings/read-settings'

async function currentYear({ db, now }: Reader): Promise<number> {
  return DateTime.fromMillis(now, { zone: await readTimeZone(db) }).year
}

/** It follows from the documents themselves, so a write that is rolled back leaves no gap. */
export async function nextNumber(
  reader: Reader,
  kind: DocumentKind,
): Promise<{ year: number; sequence: number; number: string }> {
  const { db } = reader
  const year = await currentYear(reader)
  const { last } = await db
    .selectFrom('documents')
    .select((eb) => eb.fn.max('sequence').as('last'))
    .where((eb) => eb.and({ kind, year }))
    .executeTakeFirstOrThrow()
  const raised = await db
    .selectFrom('document_numbers')
    .select('lowest')
    .where((eb) => eb.and({ kind, year }))
    .executeTakeFirst()
  const sequence = Math.max((last ?? 0) + 1, raised?.lowest ?? 1)
  const format = await readSetting(db, `documents.format.${kind}`, KIND_FACTS[kind].format)
  return { year, sequence, number: formatNumber(format, year, sequence) }
}

export async function areNumbersConfirmed(db: Db): Promise<boolean> {
  const instance = await db.selectFrom('instance').select('are_numbers_confirmed').executeTakeFirstOrThrow()
  return instance.are_numbers_confirmed === 1
}

export async function listNextNumbers(reader: Reader): Promise<DocumentNumbers> {
  const data: DocumentNumbers['data'] = []
  for (const kind of DOCUMENT_KINDS) {
    const { sequence, number } = await nextNumber(reader, kind)
    data.push({ kind, next: sequence, number })
  }
  return { year: await currentYear(reader), are_confirmed: await areNumbersConfirmed(reader.db), data }
}

export async function confirmNumbers(tx: Tx, numbers: NextNumber[]): Promise<void> {
  for (const [index, { kind, next: lowest }] of numbers.entries()) {
    const { year, sequence } = await nextNumber(tx, kind)
    if (lowest < sequence) throw refuse('documents:number_too_low', { sequence }, `data.${index}.next`)
    if (lowest === sequence) continue
    await tx.db
      .insertInto('document_numbers')
      .values({ kind, year, lowest })
      .onConflict((conflict) => conflict.columns(['kind', 'year']).doUpdateSet({ lowest }))
      .execute()
  }
  await tx.db.updateTable('instance').set({ are_numbers_confirmed: 1 }).execute()
  tx.touch('administration')
}
