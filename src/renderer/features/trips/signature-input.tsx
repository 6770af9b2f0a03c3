import { Button } from 'antd'
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import SignaturePad, { type PointGroup } from 'signature_pad'
import type { Strokes } from '@shared/api/handovers'
import { LIMITS } from '@shared/limits'

const PEN = '#12306b'

function scaled(groups: PointGroup[], by: number): PointGroup[] {
  return groups.map((group) => ({
    ...group,
    points: group.points.map((it) => ({ ...it, x: it.x * by, y: it.y * by })),
  }))
}

function strokesOf(pad: SignaturePad, width: number): Strokes {
  const within = (value: number, limit: number): number => Math.round(Math.min(limit, Math.max(0, value)))
  return scaled(pad.toData(), LIMITS.signatureWidth / width)
    .map(({ points }) =>
      points.map(({ x, y }): [number, number] => [
        within(x, LIMITS.signatureWidth),
        within(y, LIMITS.signatureHeight),
      ]),
    )
    .filter((points) => points.length > 0)
}

/** To be signed with a finger, a pen or the mouse. It starts empty, whatever its value. */
export function SignatureInput({
  id,
  onChange,
}: {
  id?: string
  onChange?: (strokes: Strokes) => void
}): ReactNode {
  const { t } = useTranslation('trips')
  const canvas = useRef<HTMLCanvasElement>(null)
  const pad = useRef<SignaturePad>(null)
  const report = useEffectEvent((strokes: Strokes) => onChange?.(strokes))

  useEffect(() => {
    const element = canvas.current
    if (!element) return
    const own = (pad.current = new SignaturePad(element, { penColor: PEN, minDistance: 2 }))
    let width = element.offsetWidth
    // Turning the phone must not wipe what has been signed.
    const resizes = new ResizeObserver(() => {
      if (element.offsetWidth === 0) return
      const drawn = scaled(own.toData(), element.offsetWidth / width)
      width = element.offsetWidth
      Object.assign(element, {
        width: width * devicePixelRatio,
        height: element.offsetHeight * devicePixelRatio,
      })
      element.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio)
      own.fromData(drawn)
    })
    resizes.observe(element)
    own.addEventListener('endStroke', () => report(strokesOf(own, width)))
    report([])
    return () => {
      resizes.disconnect()
      own.off()
    }
  }, [])

  function clear(): void {
    pad.current?.clear()
    onChange?.([])
  }

  return (
    <div className="signature-input">
      <canvas ref={canvas} id={id} role="img" aria-label={t('handover.pad')} />
      <Button type="text" onClick={clear}>
        {t('handover.clear')}
      </Button>
    </div>
  )
}
