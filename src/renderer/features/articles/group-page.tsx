import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { DescriptionField, NameField } from '@renderer/ui/form/common-fields'
import { RecordPage } from '@renderer/ui/form/record-page'

export default function GroupPage(): ReactNode {
  const { t } = useTranslation('articles')
  return (
    <RecordPage
      resource="articlegroups"
      listPath="/admin/articlegroups"
      addTitle={t('group.add')}
      titleOf={({ name }) => name}
    >
      <NameField />
      <DescriptionField />
    </RecordPage>
  )
}
