import { EditOutlined } from '@ant-design/icons'
import { Button, Image, Tag } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { BlockedGear, Finding } from '@shared/api/workshop'
import { useApiMutation } from '@renderer/api/use-api'
import { askAboutBlocked } from '@renderer/desk/care/workshop'
import { atDesk } from '@renderer/desk/use-desk'
import { useDates } from '@renderer/text/dates'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { uploadUrl } from '@renderer/ui/basics/picture'
import { PlaceName } from '@renderer/ui/basics/place-name'
import { DefectDialog } from '@renderer/ui/dialogs/defect-dialog'
import { RecordList } from '@renderer/ui/list/record-list'
import { entityText } from '@renderer/ui/stock/gear-text'
import { GearCell } from './gear-cell'
import { RepairButton } from './repair-plan'

function Defect({ gear, finding }: { gear: BlockedGear; finding: Finding }): ReactNode {
  const { t } = useTranslation('care')
  const dates = useDates()
  const [isEditing, setIsEditing] = useState(false)
  const describe = useApiMutation('POST workshop/descriptions')
  const { move_id, note, photo, at, user, event, amount, repairer, expected_on } = finding
  return (
    <div className="finding">
      {photo && (
        <Image
          src={uploadUrl(photo)}
          alt={t('defect.photo')}
          width={44}
          height={44}
          style={{ objectFit: 'cover' }}
        />
      )}
      <div className="finding-text">
        <div>
          {gear.findings.length > 1 && `${amount} × `}
          {note || t('defect.noNote')}
        </div>
        <div className="muted">{[dates.date(at), user?.name, event?.name].filter(Boolean).join(' · ')}</div>
        <div>
          {[repairer, expected_on && t('supply:repair.expected', { date: dates.date(expected_on) })]
            .filter(Boolean)
            .join(', ')}
        </div>
      </div>
      <RepairButton finding={finding} subject={entityText(gear)} />
      <IconButton Icon={EditOutlined} label={t('defect.describe')} onClick={() => setIsEditing(true)} />
      {isEditing && (
        <DefectDialog
          subject={entityText(gear)}
          description={{ note: note ?? '', photo }}
          onSubmit={(description) => describe.mutateAsync({ body: { move_id, ...description } })}
          onClose={() => setIsEditing(false)}
        />
      )}
    </div>
  )
}

export function WorkshopList(): ReactNode {
  const { t } = useTranslation('care')
  return (
    <RecordList
      route="GET workshop"
      empty={t('workshop.empty')}
      table={{ rootClassName: 'flowing-rows' }}
      columns={[
        { title: t('gear'), sort: 'article', render: (gear) => <GearCell gear={gear} /> },
        {
          title: t('defect.note'),
          render: (gear) => (
            <>
              {gear.inspection_failed && <Tag color="error">{t('inspect.failedTag')}</Tag>}
              {gear.findings.map((finding) => (
                <Defect key={finding.move_id} gear={gear} finding={finding} />
              ))}
            </>
          ),
        },
        { title: t('stock:place'), render: ({ packable }) => <PlaceName place={packable} /> },
      ]}
      rowActions={(gear) => (
        <Button onClick={() => atDesk((desk) => askAboutBlocked(desk, gear))}>{t('workshop.decide')}</Button>
      )}
    />
  )
}
