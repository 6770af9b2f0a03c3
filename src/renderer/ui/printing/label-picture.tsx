import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { LabelMark } from '@shared/api/label-design'
import { BASELINE, darkBoxes } from '@shared/labels/geometry'
import { useSetting } from '@renderer/session/settings'
import { uploadUrl } from '../basics/picture'
import './labels.css'

const ANCHORS = { left: ['start', 0], center: ['middle', 0.5], right: ['end', 1] } as const

function Mark({ mark }: { mark: LabelMark }): ReactNode {
  const logo = useSetting('layout.brand.logo', '')
  const { x, y, width, height } = mark
  if (mark.type === 'logo') return logo && <image href={uploadUrl(logo)} {...{ x, y, width, height }} />
  if (mark.type === 'code') {
    const outline = darkBoxes(mark).map(
      (box) => `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z`,
    )
    return <path d={outline.join('')} />
  }
  const [anchor, share] = ANCHORS[mark.align]
  return (
    <text
      x={x + width * share}
      y={y + height * BASELINE}
      fontSize={height}
      fontWeight={mark.bold ? 700 : 400}
      textAnchor={anchor}
    >
      {mark.text}
    </text>
  )
}

/** A label as the server has laid it out for printing. */
export function LabelPicture({
  width,
  height,
  marks,
}: {
  width: number
  height: number
  marks: LabelMark[]
}): ReactNode {
  const { t } = useTranslation('labels')
  return (
    <svg className="label-picture" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t('preview')}>
      {marks.map((mark, index) => (
        <Mark key={index} mark={mark} />
      ))}
    </svg>
  )
}
