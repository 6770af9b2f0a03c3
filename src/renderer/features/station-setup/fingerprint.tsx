import type { ReactNode } from 'react'

/** In four short rows, which two people can read out to each other. */
export function Fingerprint({ value }: { value: string }): ReactNode {
  return <code className="fingerprint">{value.replace(/(.{23}):/g, '$1\n')}</code>
}
