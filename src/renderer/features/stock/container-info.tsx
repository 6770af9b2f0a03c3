import { Tabs } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { containerText, placeOf } from '@renderer/text/place-text'
import { DialogLedgerList } from '@renderer/ui/stock/ledger-list'
import { PlaceLink, PlacePath } from '@renderer/ui/stock/links'
import { ContainerContents } from './container-contents'
import { Facts } from './facts'
import { InfoFrame } from './info-frame'
import { UncheckedNotice } from './unchecked-notice'

export function ContainerInfo({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('stock')
  const query = useApiQuery('GET containers/{id}', { params: { id }, quiet: true })
  return (
    <InfoFrame query={query} editPath={`/admin/containers/edit/${id}`} title={containerText}>
      {(container) => {
        const { holder, parent, children, unchecked_since } = container
        const childLinks = (
          <span className="row" style={{ gap: '0 16px' }}>
            {children.map((child) => (
              <PlaceLink key={child.id} place={placeOf(child)} />
            ))}
          </span>
        )
        return (
          <>
            <Facts
              facts={[
                [t('containers.type'), container.container_type.name],
                [t('place'), <PlacePath path={parent.type === 'Container' ? [holder, parent] : [parent]} />],
                [
                  t('containers.total'),
                  `${t('pieces', { count: container.piece_count })} · ${t('kilograms', { weight: container.gross_weight })}`,
                ],
                [t('containers.children'), children.length > 0 && childLinks],
              ]}
            />
            {unchecked_since && <UncheckedNotice id={id} since={unchecked_since} />}
            <Tabs
              items={[
                {
                  key: 'contents',
                  label: t('containers.contents'),
                  children: <ContainerContents container={container} />,
                },
                {
                  key: 'history',
                  label: t('ledger:title'),
                  children: <DialogLedgerList query={{ packable_type: 'Container', packable_id: id }} />,
                },
              ]}
            />
          </>
        )
      }}
    </InfoFrame>
  )
}
