export type TextField = HTMLInputElement | HTMLTextAreaElement

const TAKES_NO_TEXT = ['button', 'checkbox', 'color', 'file', 'image', 'radio', 'range', 'reset', 'submit']

/** A select also calls itself a new password, to keep the browser's suggestions away. */
export const PASSWORD_FIELD = '[type=password], [autocomplete$=password]:not([role=combobox])'

export function asTextField(target: EventTarget | null): TextField | null {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return null
  return target.readOnly || TAKES_NO_TEXT.includes(target.type) ? null : target
}

export function asksForCode(field: TextField): boolean {
  return field.closest('[data-code-field]') !== null
}

/** A password manager types as fast as a scanner, into every field of such a form. */
export function isNearPassword(field: TextField): boolean {
  return (field.form ?? field.parentElement)?.querySelector(PASSWORD_FIELD) != null
}

/** Whether Enter in this field means "this code", rather than "save the whole form". */
export function standsAlone(field: TextField): boolean {
  return [...(field.form?.elements ?? [])].filter(asTextField).length <= 1
}

export function setFieldValue(field: TextField, value: string): void {
  if (field.value === value) return
  // React watches the element's own setter, and would take a change made through it for its own.
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field)
  field.dispatchEvent(new Event('input', { bubbles: true }))
}

export function appendLine(field: HTMLTextAreaElement, line: string): void {
  setFieldValue(field, `${field.value.trimEnd()}\n${line}\n`.trimStart())
  field.scrollTop = field.scrollHeight
}

/** Returns a function that puts text and caret back as they are now. */
export function rememberField(field: TextField): () => void {
  const { value, selectionStart, selectionEnd } = field
  return () => {
    setFieldValue(field, value)
    if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd)
  }
}

export function dropFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
}
