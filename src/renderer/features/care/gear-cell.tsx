import type { ReactNode } from 'react'
import type { Entity } from '@shared/api/stock'
import { openInfo } from '@renderer/ui/info-dialog'
import { Picture } from '@renderer/ui/picture'

export function gearText({ article, code, amount }: Entity): string {
  return code ? `${article.name} · ${code.code}` : `${amount} × ${article.name}`
}

export function GearCell({ gear: { id, article, code, amount } }: { gear: Entity }): ReactNode {
  return (
    <div className="name-cell">
      <Picture name={article.icon} size={36} />
      <div>
        <button type="button" className="gear-link" onClick={() => openInfo({ entity_id: id })}>
          {code ? article.name : `${amount} × ${article.name}`}
        </button>
        <div className="muted code">{code?.code ?? article.code}</div>
      </div>
    </div>
  )
}
