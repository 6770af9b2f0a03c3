import type { FormInstance } from 'antd'
import { markExplained } from '@renderer/api/announce'
import { ApiError, errorText } from '@renderer/api/transport/api-error'

/** Shows the server's messages at their fields, and returns what found no field. */
export function showFieldErrors(form: FormInstance, error: unknown): string | null {
  markExplained(error)
  const messages = Object.entries(error instanceof ApiError ? error.fields : {})
  const names = form.getFieldsError().map(({ name }) => name)
  const placed = messages.flatMap(([path, errors]) => {
    // An error in `tags.2` belongs to the field `tags`.
    const name = names.findLast((field) => `${path}.`.startsWith(`${field.join('.')}.`))
    return name ? [{ name, errors }] : []
  })
  form.setFields(placed)
  if (placed[0]) form.scrollToField(placed[0].name, { focus: true, block: 'center' })
  return placed.length > 0 && placed.length === messages.length ? null : errorText(error)
}
