import { AppstoreOutlined, DownOutlined, QuestionOutlined } from '@ant-design/icons'
import { Button, Dropdown, Popover, Select } from 'antd'
import type { ReactNode, RefObject } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import type { Section } from '@shared/api/lines'
import { NO_SECTION } from '@shared/events/sections'
import { useRowActions } from './planner-context'
import { PREFIXES, QuickAdd, type QuickAddHandle } from './quick-add'
import type { Adding } from './use-adding'

const KEYS = ['section', 'service', 'text', 'paste', 'rows', 'move', 'fold', 'remove', 'back']

interface ToolbarProps {
  event: Event
  sections: Section[]
  adding: Adding
  entry: RefObject<QuickAddHandle | null>
  hasCatalogue: boolean
  onCatalogue(): void
  onLeave(): void
}

export function PlannerToolbar({
  event,
  sections,
  adding,
  entry,
  hasCatalogue,
  onCatalogue,
  onLeave,
}: ToolbarProps): ReactNode {
  const { t } = useTranslation('planner')
  const { open } = useRowActions()
  const items = [
    ...Object.entries(PREFIXES).map(([key, prefix]) => ({
      key,
      label: t(`kind.${key}`),
      extra: prefix,
      // After the menu has given the focus back to its button.
      onClick: () => void setTimeout(() => entry.current?.begin(`${prefix} `)),
    })),
    { key: 'paste', label: `${t('paste.title')} …`, onClick: () => open({ kind: 'paste', text: '' }) },
    { key: 'copy', label: `${t('dialog.copy')} …`, onClick: () => open({ kind: 'copy' }) },
  ]
  const help = (
    <dl className="planner-keys">
      {KEYS.map((key) => (
        <div key={key}>
          <dt>{t(`keys.${key}.key`)}</dt>
          <dd>{t(`keys.${key}.does`)}</dd>
        </div>
      ))}
    </dl>
  )
  return (
    <div className="planner-toolbar">
      {sections.length > 0 && (
        <Select
          className="planner-target"
          aria-label={t('target')}
          title={t('target')}
          popupMatchSelectWidth={260}
          value={adding.targetId ?? NO_SECTION}
          onChange={(id) => adding.setTarget(id || null)}
          options={[{ id: NO_SECTION, name: t('desk:section.none') }, ...sections].map(({ id, name }) => ({
            value: id,
            label: name,
          }))}
        />
      )}
      <QuickAdd
        ref={entry}
        {...{ event, adding, onLeave }}
        onPasteRows={(text) => open({ kind: 'paste', text })}
      />
      <Dropdown autoFocus trigger={['click']} menu={{ items }}>
        <Button icon={<DownOutlined aria-hidden />} iconPlacement="end">
          {t('insert')}
        </Button>
      </Dropdown>
      <Button
        icon={<AppstoreOutlined aria-hidden />}
        type={hasCatalogue ? 'primary' : 'default'}
        aria-pressed={hasCatalogue}
        onClick={onCatalogue}
      >
        {t('booking:catalogue.title')}
      </Button>
      <Popover trigger="click" placement="bottomRight" title={t('keys.title')} content={help}>
        <Button className="wide-only" icon={<QuestionOutlined aria-hidden />} aria-label={t('keys.title')} />
      </Popover>
    </div>
  )
}
