import { theme, type ThemeConfig } from 'antd'
import { useSyncExternalStore } from 'react'
import { usePreferences } from '@renderer/device/preferences'

const shared = {
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  borderRadius: 6,
  controlHeight: 34,
  motion: !window.matchMedia('(prefers-reduced-motion: reduce)').matches,
}

// antd's own greys and status colours are too faint for WCAG AA, so each palette is set after its algorithm.
function withPalette(
  algorithm: typeof theme.defaultAlgorithm,
  muted: string,
  palette: ThemeConfig['token'],
): ThemeConfig {
  const greys = {
    colorTextSecondary: muted,
    colorTextTertiary: muted,
    colorTextDescription: muted,
    colorTextPlaceholder: muted,
  }
  return {
    algorithm: (seed) => ({ ...algorithm({ ...seed, ...palette }), ...palette }),
    token: { ...shared, ...greys },
  }
}

export const lightTheme: ThemeConfig = withPalette(theme.defaultAlgorithm, '#5a6472', {
  colorPrimary: '#155fa8',
  colorPrimaryBg: '#e8f1fb',
  colorPrimaryBgHover: '#d5e6f8',
  colorPrimaryHover: '#1d70c2',
  colorInfo: '#155fa8',
  colorInfoBg: '#e8f1fb',
  colorInfoBorder: '#b3d0ee',
  colorLink: '#155fa8',
  colorLinkHover: '#0e4780',
  colorSuccess: '#1a7437',
  colorSuccessBg: '#e9f7ed',
  colorSuccessBorder: '#a9dab8',
  colorWarning: '#935700',
  colorWarningBg: '#fff6e2',
  colorWarningBorder: '#f0d08c',
  colorError: '#bf2626',
  colorErrorBg: '#fdeeee',
  colorErrorBorder: '#f1b9b9',
  colorBgLayout: '#f3f5f8',
  colorBorder: '#bcc4cf',
  colorBorderSecondary: '#e3e7ed',
})

export const darkTheme: ThemeConfig = {
  ...withPalette(theme.darkAlgorithm, '#a3adbb', {
    colorPrimary: '#74b3f5',
    colorPrimaryHover: '#9ac8f8',
    colorInfo: '#74b3f5',
    colorLink: '#74b3f5',
    colorLinkHover: '#9ac8f8',
    colorSuccess: '#66cc87',
    colorWarning: '#f2b84e',
    colorError: '#ff8f8a',
    colorBgLayout: '#0f1319',
    colorBgContainer: '#181d25',
    colorBgElevated: '#212833',
    colorBorder: '#465162',
    colorBorderSecondary: '#2a323e',
  }),
  components: {
    Button: { primaryColor: '#0f1319', dangerColor: '#0f1319' },
    Radio: { buttonSolidCheckedColor: '#0f1319' },
    Switch: { colorTextLightSolid: '#0f1319' },
    Badge: { colorTextLightSolid: '#0f1319' },
    Checkbox: { colorWhite: '#0f1319' },
    DatePicker: { colorTextLightSolid: '#0f1319' },
  },
}

const systemDark = window.matchMedia('(prefers-color-scheme: dark)')

function onSystemChange(listener: () => void): () => void {
  systemDark.addEventListener('change', listener)
  return () => systemDark.removeEventListener('change', listener)
}

export function useIsDark(): boolean {
  const appearance = usePreferences((preferences) => preferences.appearance)
  const isSystemDark = useSyncExternalStore(onSystemChange, () => systemDark.matches)
  return appearance === 'system' ? isSystemDark : appearance === 'dark'
}
