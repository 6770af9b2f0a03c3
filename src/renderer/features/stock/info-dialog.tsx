import './stock.css'
import type { ReactNode } from 'react'
import type { InfoSubject } from '@renderer/shell/info-dialog'
import { ArticleInfo } from './article-info'
import { ContainerInfo } from './container-info'
import { EntityInfo } from './entity-info'

export default function InfoDialog({ subject }: { subject: InfoSubject }): ReactNode {
  if ('article_id' in subject) return <ArticleInfo key={subject.article_id} id={subject.article_id} />
  if ('entity_id' in subject) return <EntityInfo key={subject.entity_id} id={subject.entity_id} />
  return <ContainerInfo key={subject.container_id} id={subject.container_id} />
}
