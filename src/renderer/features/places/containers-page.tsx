import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { AddButton } from '@renderer/ui/list/add-button'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { containerColumns, containerPath } from './container-columns'
import { ContainerRunDialog } from './container-run-dialog'

export default function ContainersPage(): ReactNode {
  const { t } = useTranslation('places')
  const state = useListState()
  const typeId = state.getNumber('type')
  const [isAddingRun, setIsAddingRun] = useState(false)
  return (
    <Page
      title={t('shell:menu.containers')}
      actions={
        <>
          <Button onClick={() => setIsAddingRun(true)}>{t('container.addRun')}</Button>
          <AddButton to="/admin/containers/add">{t('container.add')}</AddButton>
        </>
      }
    >
      <RecordList
        route="GET containers"
        archive="containers"
        defaultSort="code"
        query={{ container_type_id: typeId }}
        editPath={containerPath}
        empty={t(typeId ? 'common:nothingFound' : 'container.empty')}
        filters={
          <RemoteSelect
            route="GET containertypes"
            className="list-filter"
            aria-label={t('container.type')}
            placeholder={t('container.allTypes')}
            value={typeId}
            onChange={(type) => state.set({ type })}
          />
        }
        columns={containerColumns(t)}
      />
      {isAddingRun && <ContainerRunDialog isShelf={false} onClose={() => setIsAddingRun(false)} />}
    </Page>
  )
}
