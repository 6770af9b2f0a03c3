import type { ListQuery, Page } from '@shared/api/fields'
import type { LabelDesign } from '@shared/api/label-design'
import type { LabelTemplate, TemplateInput } from '@shared/api/labels'
import { designFault } from '@shared/labels/geometry'
import { resizeElements, standardElements } from '@shared/labels/presets'
import { recordKey } from '@shared/search-key'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { listPage } from '@server/base/db/lists'
import { findForUpdate, findRecord, updateRecord, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'

type TemplateRow = Row<'label_templates'>

function present({ id, name, width, height, dpi, sheet, elements, version }: TemplateRow): LabelTemplate {
  return { id, name, width, height, dpi, sheet: JSON.parse(sheet), elements: JSON.parse(elements), version }
}

export function requireSound(design: LabelDesign): LabelDesign {
  const fault = designFault(design)
  if (fault) throw refuse(`labels:${fault}`)
  return design
}

function columnsOf(input: TemplateInput): Omit<TemplateRow, 'id' | 'version' | 'archived_at'> {
  const { name, width, height, dpi = 300, sheet = null, elements = standardElements(width, height) } = input
  requireSound({ width, height, dpi, sheet, elements })
  return {
    name,
    width,
    height,
    dpi,
    sheet: JSON.stringify(sheet),
    elements: JSON.stringify(elements),
    search: recordKey(name),
  }
}

export function listTemplates(db: Db, query: ListQuery): Promise<Page<LabelTemplate>> {
  const rules = {
    search: ['search'],
    sorts: { id: 'id', name: 'search', width: 'width' },
    defaultSort: 'name',
  }
  return listPage(db.selectFrom('label_templates').selectAll(), query, rules, (rows) => rows.map(present))
}

export async function findTemplate(db: Db, id: number): Promise<LabelTemplate> {
  return present(await findRecord(db, 'label_templates', id))
}

export async function createTemplate(tx: Tx, input: TemplateInput): Promise<LabelTemplate> {
  tx.touch('administration')
  return present(
    await tx.db
      .insertInto('label_templates')
      .values(columnsOf(input))
      .returningAll()
      .executeTakeFirstOrThrow(),
  )
}

export async function updateTemplate(
  tx: Tx,
  id: number,
  input: Partial<LabelTemplate>,
): Promise<LabelTemplate> {
  const before = present(await findForUpdate(tx.db, 'label_templates', id, input.version))
  const after = { ...before, ...input }
  after.elements = input.elements ?? resizeElements(before, after)
  await updateRecord(tx, 'label_templates', id, columnsOf(after))
  tx.touch('administration')
  return findTemplate(tx.db, id)
}

export async function deleteTemplate(tx: Tx, id: number): Promise<void> {
  await findRecord(tx.db, 'label_templates', id)
  await tx.db.deleteFrom('label_templates').where('id', '=', id).execute()
  tx.touch('administration')
}
