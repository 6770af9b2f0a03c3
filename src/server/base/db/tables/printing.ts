import type { Resolution } from '@shared/api/label-design'
import type { JsonText, RecordColumns } from './columns'

export interface PrintingTables {
  label_templates: RecordColumns & {
    name: string
    width: number
    height: number
    dpi: Resolution
    sheet: JsonText
    elements: JsonText
  }
  label_printers: RecordColumns & { name: string; host: string; port: number; dpi: Resolution }
  /** What was on an event when it left. */
  delivery_notes: { event_id: number; shipment: JsonText }
}
