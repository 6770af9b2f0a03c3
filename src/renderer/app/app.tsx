import { QueryClientProvider } from '@tanstack/react-query'
import { LoadingOutlined } from '@ant-design/icons'
import { App as AntdApp, ConfigProvider } from 'antd'
import { useLayoutEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { RouterProvider } from 'react-router-dom'
import { queryClient } from '@renderer/api/transport/query-client'
import { antdLocales } from '@renderer/i18n/i18n'
import { connectToasts } from '@renderer/shell/toast'
import { SlotsContext } from '@renderer/ui/basics/slot'
import { router } from './router'
import { slots } from './slots'
import { darkTheme, lightTheme, useIsDark } from './theme'

function Toasts(): ReactNode {
  const { notification } = AntdApp.useApp()
  useLayoutEffect(() => connectToasts(notification), [notification])
  return null
}

export function App(): ReactNode {
  const { t, i18n } = useTranslation()
  const isDark = useIsDark()
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = isDark ? 'dark' : 'light'
  }, [isDark])
  const validateMessages = {
    required: t('form.required'),
    whitespace: t('form.required'),
    types: { email: t('form.email') },
  }

  return (
    <ConfigProvider
      theme={isDark ? darkTheme : lightTheme}
      locale={antdLocales[i18n.language]}
      form={{ validateMessages }}
      // antd's own is named "loading", which can stay in a button's name after a quick answer.
      button={{ loadingIcon: <LoadingOutlined aria-hidden /> }}
    >
      <AntdApp className="app" notification={{ placement: 'top', maxCount: 3, pauseOnHover: false }}>
        <Toasts />
        <QueryClientProvider client={queryClient}>
          <SlotsContext value={slots}>
            <RouterProvider router={router} />
          </SlotsContext>
        </QueryClientProvider>
      </AntdApp>
    </ConfigProvider>
  )
}
