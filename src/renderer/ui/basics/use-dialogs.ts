import { App, type ModalFuncProps } from 'antd'
import { useEffect, useRef } from 'react'
import { useLocation } from 'react-router-dom'

interface Dialogs {
  /** Whether the person agreed. */
  confirm(dialog: ModalFuncProps): Promise<boolean>
  warn(dialog: ModalFuncProps): void
}

/**
 * Questions and warnings that end with the screen that they are about. antd's own would stay open on the next
 * page, or for the next person, and still act when confirmed.
 */
export function useDialogs(): Dialogs {
  const { modal } = App.useApp()
  const { pathname } = useLocation()
  const screen = useRef<AbortSignal>(undefined)
  useEffect(() => {
    const leaving = new AbortController()
    screen.current = leaving.signal
    return () => leaving.abort()
  }, [pathname])

  function open(kind: 'confirm' | 'warning', props: ModalFuncProps): Promise<boolean> {
    const signal = screen.current
    return new Promise((resolve) => {
      if (!signal || signal.aborted) return resolve(false)
      const dialog = modal[kind]({ ...props, onOk: () => resolve(true), onCancel: () => resolve(false) })
      signal.addEventListener('abort', () => {
        dialog.destroy()
        resolve(false)
      })
    })
  }

  return { confirm: (props) => open('confirm', props), warn: (props) => void open('warning', props) }
}
