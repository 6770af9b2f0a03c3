import type { TFunction } from 'i18next'
import type { Container } from '@shared/api/places'
import { PlaceName } from '@renderer/ui/basics/place-name'
import { NameCell } from '@renderer/ui/list/name-cell'
import type { Column } from '@renderer/ui/list/record-list'

export const containerPath = ({ id }: Container): string => `/admin/containers/edit/${id}`

export function containerColumns(t: TFunction): Column<Container>[] {
  return [
    {
      title: t('common:code'),
      sort: 'code',
      render: (container) => <NameCell to={containerPath(container)} name={container.code} />,
    },
    { title: t('common:name'), sort: 'name', render: ({ name }) => name },
    {
      title: t('places:container.type'),
      sort: 'container_type',
      responsive: ['md'],
      render: ({ container_type }) => container_type.name,
    },
    { title: t('places:container.parent'), render: ({ parent }) => <PlaceName place={parent} /> },
    {
      title: t('places:container.contents'),
      align: 'right',
      render: ({ piece_count }) => <span className="code">{t('stock:pieces', { count: piece_count })}</span>,
    },
  ]
}
