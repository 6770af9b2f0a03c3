import type { ReactNode } from 'react'
import { Button } from 'antd'
import type { Entity } from '@shared/api/stock'
import { openInfo } from '@renderer/shell/info-dialog'
import { Picture } from '@renderer/ui/basics/picture'

export function GearCell({ gear: { id, article, code, amount } }: { gear: Entity }): ReactNode {
  return (
    <div className="name-cell">
      <Picture name={article.icon} size={36} />
      <div>
        <Button type="link" className="inline-link" onClick={() => openInfo({ entity_id: id })}>
          {code ? article.name : `${amount} × ${article.name}`}
        </Button>
        <div className="muted code">{code?.code ?? article.code}</div>
      </div>
    </div>
  )
}
