import { Dropdown, type MenuProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'

/** The menu is only made when it is asked for: hundreds of them would make the table slow. */
export function RowMenu({ name, items }: { name: string; items: () => MenuProps['items'] }): ReactNode {
  const { t } = useTranslation('booking')
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        data-column="menu"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        aria-label={t('action.more', { name })}
        onClick={() => setIsOpen(true)}
      >
        ⋯
      </button>
      {isOpen && (
        <Dropdown
          open
          autoFocus
          trigger={['click']}
          placement="bottomRight"
          menu={{ items: items() }}
          onOpenChange={setIsOpen}
        >
          <span className="menu-anchor" />
        </Dropdown>
      )}
    </>
  )
}
