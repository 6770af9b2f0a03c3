import { Switch } from 'antd'
import { useId, type ReactNode } from 'react'

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="station-section">
      <h2>{title}</h2>
      {children}
    </section>
  )
}

interface SettingProps {
  label: string
  hint?: string
  /** The control, which takes the id that the label points to. */
  children: (id: string) => ReactNode
}

export function Setting({ label, hint, children }: SettingProps): ReactNode {
  const id = useId()
  return (
    <div className="setting">
      <div>
        <label htmlFor={id}>{label}</label>
        {hint && <span className="muted">{hint}</span>}
      </div>
      {children(id)}
    </div>
  )
}

interface SwitchSettingProps extends Omit<SettingProps, 'children'> {
  checked: boolean
  onChange: (checked: boolean) => void
}

export function SwitchSetting({ checked, onChange, ...setting }: SwitchSettingProps): ReactNode {
  return (
    <Setting {...setting}>
      {(id) => <Switch id={id} checked={checked} onChange={(next) => onChange(next)} />}
    </Setting>
  )
}
