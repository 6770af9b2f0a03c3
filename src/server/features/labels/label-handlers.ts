import type { labelRoutes } from '@shared/api/labels'
import type { Handlers } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { translate } from '@server/base/translate'
import { labelsAsPdf, previewLabel, sendLabels } from './print-labels'
import { createPrinter, deletePrinter, findPrinter, listPrinters, updatePrinter } from './printers'
import { createTemplate, deleteTemplate, findTemplate, listTemplates, updateTemplate } from './templates'

export const labelHandlers: Handlers<typeof labelRoutes> = {
  'GET qr_code_templates': ({ db, query }) => listTemplates(db, query),
  'POST qr_code_templates': ({ write, body }) => write((tx) => createTemplate(tx, body)),
  'GET qr_code_templates/{id}': ({ db, params }) => findTemplate(db, params.id),
  'PUT qr_code_templates/{id}': ({ write, params, body }) =>
    write((tx) => updateTemplate(tx, params.id, body)),
  async 'DELETE qr_code_templates/{id}'({ write, params }) {
    await write((tx) => deleteTemplate(tx, params.id))
    return { message: 'deleted' }
  },

  'GET label_printers': ({ db, query }) => listPrinters(db, query),
  'POST label_printers': ({ write, body }) => write((tx) => createPrinter(tx, body)),
  'GET label_printers/{id}': ({ db, params }) => findPrinter(db, params.id),
  'PUT label_printers/{id}': ({ write, params, body }) => write((tx) => updatePrinter(tx, params.id, body)),
  async 'DELETE label_printers/{id}'({ write, params }) {
    await write((tx) => deletePrinter(tx, params.id))
    return { message: 'deleted' }
  },

  'POST labels/preview': previewLabel,
  'POST labels/pdf': async (call) =>
    download(await labelsAsPdf(call), translate(call.language, 'labels:title'), 'pdf'),
  'POST labels/zpl': sendLabels,
}
