import { BulbFilled, BulbOutlined, CameraOutlined } from '@ant-design/icons'
import { Alert, Button } from 'antd'
import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { platform } from '@renderer/platform/platform'
import { hasCamera, scanWith, useCamera } from '@renderer/scanner/camera/camera'

const FAILURES: Record<string, string> = {
  NotAllowedError: 'denied',
  NotFoundError: 'none',
  NotReadableError: 'busy',
}

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener)
  return () => document.removeEventListener('visibilitychange', listener)
}

/** A PC without a camera does not show it. A phone always does, and learns why it cannot scan. */
export function CameraButton(): ReactNode {
  const { t } = useTranslation('phone')
  const isOn = useCamera((camera) => camera.isOn)
  const isHandheld = matchMedia('(pointer: coarse)').matches
  const [isOffered, setIsOffered] = useState(isOn || isHandheld)
  useEffect(() => void hasCamera().then((has) => has && setIsOffered(true), console.warn), [])

  function toggle(): void {
    // A phone plays no sound until a touch has started one.
    if (!isOn) platform.playSound('selected')
    useCamera.setState({ isOn: !isOn })
  }

  return (
    isOffered && (
      <Button
        className="camera-button"
        type={isHandheld && !isOn ? 'primary' : 'default'}
        icon={<CameraOutlined aria-hidden />}
        onClick={toggle}
      >
        {t(isOn ? 'camera.off' : 'camera.on')}
      </Button>
    )
  )
}

function Torch({ track }: { track: MediaStreamTrack }): ReactNode {
  const { t } = useTranslation('phone')
  const [isLit, setIsLit] = useState(false)
  const toggle = (): Promise<void> =>
    track
      .applyConstraints({ advanced: [{ torch: !isLit } as MediaTrackConstraintSet] })
      .then(() => setIsLit(!isLit))
  if (!(track.getCapabilities?.() as { torch?: boolean } | undefined)?.torch) return null
  return (
    <Button
      className="torch"
      aria-pressed={isLit}
      icon={isLit ? <BulbFilled aria-hidden /> : <BulbOutlined aria-hidden />}
      onClick={() => void toggle()}
    >
      {t('camera.torch')}
    </Button>
  )
}

function Viewfinder(): ReactNode {
  const { t } = useTranslation('phone')
  const video = useRef<HTMLVideoElement>(null)
  const [track, setTrack] = useState<MediaStreamTrack>()
  const [failure, setFailure] = useState<Error>()

  useEffect(() => {
    const ending = new AbortController()
    if (video.current)
      scanWith(video.current, ending.signal, setTrack).catch((error: Error) => {
        if (ending.signal.aborted) return
        platform.playSound('error')
        setFailure(error)
      })
    // Scanning touches no screen, which would go dark in the middle of a truck.
    const awake = navigator.wakeLock?.request('screen').catch(() => undefined)
    return () => {
      ending.abort()
      void awake?.then((lock) => lock?.release())
    }
  }, [])

  if (failure)
    return (
      <Alert
        className="camera-note"
        type="error"
        showIcon
        title={t(`camera.${FAILURES[failure.name] ?? 'failed'}`, { error: failure.message })}
      />
    )
  return (
    <div className="viewfinder">
      <video ref={video} autoPlay muted playsInline aria-label={t('camera.picture')} />
      {track && <Torch key={track.id} track={track} />}
    </div>
  )
}

/** The camera is let go while the page is hidden, such as for taking a photo. */
export function CameraView(): ReactNode {
  const { t } = useTranslation('phone')
  const isOn = useCamera((camera) => camera.isOn)
  const isVisible = useSyncExternalStore(onVisibility, () => document.visibilityState === 'visible')
  if (!isOn || !isVisible) return null
  return window.isSecureContext ? (
    <Viewfinder />
  ) : (
    <Alert
      className="camera-note"
      type="warning"
      showIcon
      title={t('insecure')}
      description={t('insecureHow')}
    />
  )
}
