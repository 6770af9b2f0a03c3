import { useRef, useState, type InputHTMLAttributes, type ReactNode } from 'react'

interface CellInputProps<Value> extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value'> {
  /** The arrow keys stay in this column. */
  column: string
  value: string
  /** Undefined for text that makes no sense here. */
  read(typed: string): Value | undefined
  /** Says what would. */
  problem?: string
  onSave(value: Value): Promise<unknown>
}

/** Saves on Enter or when it is left. What is being typed or saved stands in for the server's value. */
export function CellInput<Value>({
  column,
  value,
  read,
  problem,
  onSave,
  ...input
}: CellInputProps<Value>): ReactNode {
  const [typed, setTyped] = useState<string>()
  const [saving, setSaving] = useState<string>()
  const latestSave = useRef(0)
  // Enter also leaves the cell, before `typed` has been cleared.
  const isUnsaved = useRef(false)
  const isWrong = typed !== undefined && read(typed) === undefined

  async function save(): Promise<void> {
    const next = typed === undefined ? undefined : read(typed)
    if (next === undefined || !isUnsaved.current) return
    isUnsaved.current = false
    setTyped(undefined)
    if (typed === (saving ?? value)) return
    const turn = ++latestSave.current
    setSaving(typed)
    await onSave(next)
    if (turn === latestSave.current) setSaving(undefined)
  }

  return (
    <>
      <input
        {...input}
        autoComplete="off"
        data-column={column}
        aria-invalid={isWrong}
        value={typed ?? saving ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          isUnsaved.current = true
          setTyped(target.value)
        }}
        onBlur={() => void save()}
        onKeyDown={(event) => {
          if (event.key === 'Enter') void save()
          if (event.key !== 'Escape' || typed === undefined) return
          isUnsaved.current = false
          setTyped(undefined)
          event.stopPropagation()
        }}
      />
      {isWrong && typed !== '' && (
        <span role="alert" className="cell-problem">
          {problem}
        </span>
      )}
    </>
  )
}
