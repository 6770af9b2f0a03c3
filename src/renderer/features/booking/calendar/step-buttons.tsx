import { LeftOutlined, RightOutlined } from '@ant-design/icons'
import { Button, Space } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'

export type Step = 'prev' | 'today' | 'next'

export function StepButtons({ onStep }: { onStep: (step: Step) => void }): ReactNode {
  const { t } = useTranslation('booking')
  return (
    <Space.Compact>
      <Button
        icon={<LeftOutlined aria-hidden />}
        aria-label={t('calendar.earlier')}
        onClick={() => onStep('prev')}
      />
      <Button onClick={() => onStep('today')}>{t('calendar.today')}</Button>
      <Button
        icon={<RightOutlined aria-hidden />}
        aria-label={t('calendar.later')}
        onClick={() => onStep('next')}
      />
    </Space.Compact>
  )
}
