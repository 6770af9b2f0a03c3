import type { MenuProps } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Section } from '@shared/api/lines'
import { LIMITS } from '@shared/limits'
import { moneyText } from '@renderer/text/money-text'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { CellInput } from './cell-input'
import { changeSection, removeSection, sectionSubject } from './line-edits'
import { readName } from './line-row'
import { useRowActions } from './planner-context'
import { RowMenu } from './row-menu'

interface SectionRowProps {
  section: Section
  lineCount: number
  canEdit: boolean
  isUnfolded: boolean
  /** New lines go here. */
  isTarget: boolean
  isShort: boolean
  /** For those who see money. */
  net?: number
}

export function SectionRow({
  section,
  lineCount,
  canEdit,
  isUnfolded,
  isTarget,
  isShort,
  net,
}: SectionRowProps): ReactNode {
  const { t } = useTranslation('planner')
  const { confirm } = useDialogs()
  const { eventId, save, toggle, open } = useRowActions()
  const { name, weight } = section

  async function removeWithLines(): Promise<void> {
    const question = { title: t('removeSection', { name, count: lineCount }), okText: t('menu.remove') }
    if (await confirm({ ...question, okButtonProps: { danger: true } }))
      await save(removeSection(eventId, section, true))
  }
  const move = (by: number) => (): void => void save(changeSection(eventId, section, { by }))
  const items = (): MenuProps['items'] => [
    { key: 'copy', label: t('menu.copy'), onClick: () => open({ kind: 'copy', section }) },
    { key: 'up', label: t('menu.up'), extra: 'Alt ↑', onClick: move(-1) },
    { key: 'down', label: t('menu.down'), extra: 'Alt ↓', onClick: move(1) },
    {
      key: 'dissolve',
      label: t('menu.dissolve'),
      onClick: () => void save(removeSection(eventId, section, false)),
    },
    lineCount > 0
      ? { key: 'remove', label: t('menu.removeAll'), danger: true, onClick: () => void removeWithLines() }
      : null,
  ]
  return (
    <tr data-section={section.id} aria-current={(canEdit && isTarget) || undefined}>
      <td className="grip" draggable={canEdit} />
      <td className="number">
        <button
          type="button"
          className="fold"
          data-column="amount"
          aria-expanded={isUnfolded}
          aria-label={t('contentsOf', { name })}
          onClick={() => toggle(sectionSubject(section))}
        />
      </td>
      <th scope="row">
        <CellInput
          column="name"
          readOnly={!canEdit}
          maxLength={LIMITS.nameLength}
          aria-label={t('section')}
          value={name}
          read={readName}
          onSave={(typed) => save(changeSection(eventId, section, { name: typed }))}
        />
      </th>
      <td className="note muted">{t('booking:cart.lines', { count: lineCount })}</td>
      <td className="number is-short">{isShort && !isUnfolded && t('booking:shortage.tag')}</td>
      <td className="number weight">{weight > 0 && t('kilograms', { weight })}</td>
      {net !== undefined && (
        <td colSpan={3} className="number net">
          {moneyText(net)}
        </td>
      )}
      <td>{canEdit && <RowMenu name={name} items={items} />}</td>
    </tr>
  )
}
